// Writes the samples of a new format into a folder of their own. Those of a released format are never written again.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { Invites } from "@waybread/api/access/invites.ts";
import { openStore } from "@waybread/api/stores/open-store.ts";
import { commandSchema } from "@waybread/core";
import { OWNER, parsed } from "@waybread/projections";
import { Campaigns } from "@waybread/service/ledger/campaigns.ts";
import { exportLedger } from "@waybread/service/ledger/export.ts";
import { FORMAT } from "@waybread/service/store/format.ts";
import { linesByDay } from "./days.ts";

const folder = join(import.meta.dirname, `v${FORMAT}`);
mkdirSync(folder);
const campaigns = new Campaigns(await openStore(join(folder, "ledger.db")));
const ledger = await campaigns.ledger(
  await campaigns.create(OWNER, { id: "sample", name: "Every event", rules: "adnd" }),
);
const send = (type, fields = {}, terms = {}) => ledger.send(OWNER, parsed(commandSchema, { type, ...fields }), terms);
const first = (outcome, type, character) =>
  outcome.events.find((event) => event.type === type && event.character === character).id;
const [jepper, ada, bo] = ["jepper", "ada", "bo"].map((character) => ({ character }));
const party = { party: "party" };

await send("set-calendar", { calendar: { preset: "gregorian", start: { year: 1492, month: 2, day: 20 } } });
await send("add-character", {
  name: "Jepper",
  maxHp: 40,
  level: 4,
  abilities: { str: 12, dex: 14, con: 16 },
  swimmer: true,
});
await send("add-character", {
  name: "Ada",
  maxHp: 45,
  level: 5,
  hitDie: 10,
  abilities: { con: 15 },
  castingAbility: "wis",
});
await send("add-character", { id: "bo", name: "Bö", maxHp: 30, level: 3, party: null, saves: { will: 2 } });
await send("add-character", { name: "Mule", maxHp: 20, level: 0, massDice: 3, appetite: 3, mount: true });
await send("rename-party", { name: "The Salt Company" });
await send("set-supplies", { pounds: 30, pints: 2_000 }, { idempotencyKey: "packs" });
await send("set-orders", { character: "mule", food: "found" });
await send("set-orders", { ...jepper, food: "none" });
await send("drink", { ...ada, pints: 2, quality: "salt", note: "From the lagoon" });
await send("eat", ada);
const famine = await send("pass-days", { days: 10, dice: { jepper: [2] } });
await send("amend", { event: first(famine, "rolled", "jepper"), with: { face: 19 }, note: "Misread" });
await send("amend", { event: first(famine, "drank", "mule"), with: { pints: 5 } });
await send("undo", { event: first(famine, "ate", "ada") });
await send("set-orders", { ...jepper, food: "party" });
await send("stock", { pounds: 40 });
const secret = await send("poison", { ...ada, lethality: 3, secret: true });
await send("pass-rounds", { rounds: 4 });
await send("treat-poison", { ...ada, treatment: "slow", rounds: 5 });
await send("reveal", { entry: secret.entry });
await send("afflict", { ...ada, condition: "hallucinating", days: 2 });
await send("disbelieve", ada);
await send("pass-days", { days: 1 });
await send("cure", { ...ada, condition: "hallucinating" });
await send("pass-days", { days: 5 });
const mistake = await send("kill", { character: "mule", day: 14 });
await send("undo", { entry: mistake.entry });
await send("undo-day", { day: 13 });

await send("lose-breath", jepper);
await send("pass-rounds", { rounds: 3 });
await send("regain-breath", jepper);
await send("seal", { cubicFeet: 5_000 });
await send("pass-hours", { hours: 3 });
await send("unseal");
const blow = await send("damage", { ...jepper, hp: 12 });
await send("heal", { ...jepper, hp: 3, before: blow.events[0].id });
await send("damage-ability", { ...ada, ability: "wis", points: 4, permanent: true });
await send("drain-levels", { ...ada, levels: 2 });
await send("split", { name: "Scouts", characters: ["jepper"] });
await send("pass-days", { party: "scouts", days: 2, weather: "hot", water: "quarter" });
await send("merge", { party: "scouts", into: "party" });
await send("restore-ability", { ...ada, ability: "wis" });
await send("restore-levels", { ...ada, levels: 1 });
await send("edit-character", { ...jepper, level: 5, maxHp: 48 });
await send("form-party", { name: "North", characters: ["bo"], startDay: 22 });
await send("note", { text: "The bridge at Harrow falls" });

await send("set-rules", { rules: { preset: "5e", sustenance: "hunger-die", abilityDamage: "simple" } });
await send("start-encounter", party);
await send("damage-ability", { ...jepper, ability: "con", points: 3 });
await send("exert", ada);
await send("end-encounter", party);
await send("rest", { ...ada, length: "short" });
await send("quaff", { ...ada, potion: "greater", hp: 9 });
await send("adjust", { ...jepper, exhaustion: 1 });
await send("pass-days", { ...party, days: 3 });
await send("rewind", { ...party, day: 21 });
await send("leave", ada);
await send("join", { ...ada, party: "north" });

await send("set-rules", { rules: { preset: "5e-2024", abilityDamage: "steps", air: "held-breath" } });
await send("damage-ability", { ...bo, ability: "str", steps: 2 });
await send("kill", ada);
await send("revive", ada);
await send("pass-days", { party: "north", days: 3, food: "quarter" });
await send("set-rules", { rules: "5e" });
await send("batch", {
  commands: [
    { type: "pass-days", party: "north", days: 2, water: "half" },
    { type: "note", ...bo, text: "Home" },
  ],
});
await send("undo");
await send("redo");

const north = { party: "north" };
const cy = { character: "cy" };
await send("add-character", { ...north, name: "Cy", maxHp: 50, player: "A player", needs: { water: 0.5 } });
await send("rename-campaign", { name: "Every event, renamed" });
await send("start-session", { ...north, title: "The marsh" });
await send("pin-brief", { ...north, text: "They owe the ferryman" });
await send("set-place", { ...north, name: "The Last Lamp", haven: true });
await send("define-item", { id: "firewood", name: "Firewood", daily: { people: 1 } });
await send("set-supplies", { ...north, pounds: 2, pints: 8, capacityPints: 90, items: { torch: 5, firewood: 3 } });
await send("pack", { ...north, days: 4 });
await send("stock", { ...north, pounds: 5, keepsDays: 1 });
await send("refill", north);
await send("use", { ...north, item: "firewood" });
await send("remind", { ...north, text: "The ferry leaves", in: "2 days" });
await send("light", { ...north, item: "torch", keepLit: true });
await send("pass-turns", { ...north, turns: 8 });
await send("pass-minutes", { ...north, minutes: 5 });
await send("douse", { ...north, item: "torch" });
const leeches = { name: "bleeding", every: "5 hours", each: { damage: "1d2" }, holds: { blocks: ["hp"] } };
await send("define-hazard", { hazard: { id: "leeches", name: "Leeches", kind: "curse", stages: [leeches] } });
await send("hide", { entry: (await send("expose", { ...north, hazard: "leeches" })).entry });
await send("remove-hazard", { hazard: "leeches" });
await send("forage", cy);
await send("set-foraging", cy);
await send("goodberry", north);
await send("pass-days", { ...north, days: 2, activity: "hard" });
await send("end-hazard", { ...north, hazard: "leeches" });
await send("create-food-and-water", north);
const stress = { id: "stress", name: "Stress", start: 0, min: 0, max: 10, daily: { night: -1, hungry: 2 } };
await send("define-meter", { meter: { ...stress, marks: [{ at: 4, name: "Shaken", first: { damage: "1d4" } }] } });
await send("adjust", { ...north, meters: { stress: "1d4+4" } });
const rows = [
  { range: "1-3", say: "Rain", miles: 0.5 },
  { range: "4-6", say: "Sleet", each: { damage: 1 } },
];
await send("define-roll-table", {
  rollTable: { id: "sky", name: "Sky", roll: "1d6", every: "dawn", shared: true, rows },
});
await send("roll", { ...north, roll: "2d6" });
await send("set-journey", { ...north, to: "Old Tower", legs: "60 miles forest", mayGetLost: true });
await send("set-pace", { ...north, pace: "slow" });
await send("remind", { ...north, text: "Pay the porters", every: "2 days" });
await send("pass-days", { ...north, days: 2, food: "found", water: "found" });
await send("turn-back", north);
await send("end-journey", north);
await send("pass-hours", { ...north, hours: 30 });
await send("end-reminder", { ...north, text: "Pay the porters" });
await send("remove-roll-table", { rollTable: "sky" });
await send("remove-meter", { meter: "stress" });
await send("end-session", north);
await send("return-to-town", party);
await send("damage", { ...jepper, hp: 2, day: 30 });
await send("retire", { character: "mule" });
await send("unretire", { character: "mule" });

await campaigns.setArchived("sample", true);
await campaigns.setArchived("sample", false);
await campaigns.setArchived("sample", true);

const invites = new Invites(campaigns);
await invites.create("sample", { name: "A player", role: "player", characters: ["jepper"] }, OWNER);
await invites.revoke("sample", (await invites.create("sample", { name: "A viewer", role: "viewer" }, OWNER)).id);

writeFileSync(join(folder, "export.jsonl"), await text(exportLedger(campaigns, "sample")));
writeFileSync(join(folder, "days.jsonl"), await linesByDay(ledger));
await campaigns.store.close();
