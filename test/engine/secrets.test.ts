// Random play with secrets, read through every operation that a player may call, and the live stream.
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { newsSince } from "@waybread/api/http/live/news.ts";
import {
  type Caller,
  finish,
  OWNER,
  parsed,
  Refusal,
  search,
  searchQuery,
  sheets,
  Viewpoint,
} from "@waybread/projections";
import { Chain } from "@waybread/service/ledger/chain.ts";
import { Ledger } from "@waybread/service/ledger/ledger.ts";
import { Download } from "@waybread/service/operations/download.ts";
import { OPERATIONS } from "@waybread/service/operations/operations.ts";
import type { Store } from "@waybread/service/store/store.ts";
import fc from "fast-check";
import { expect } from "vitest";
import { temporaryCampaigns } from "../files/desk.ts";
import { filled, ROUTES } from "../http/every-route.ts";
import { property, tableFor } from "./property.ts";
import { anyDeed, JEPPERS_PLAYER, LAST_DAY, markersIn, SecretiveGm } from "./secrets-model.ts";
import { hero } from "./table.ts";

const READS = Object.values(OPERATIONS)
  .filter(({ method, path, access }) => method === "GET" && path.includes(":campaign") && !access)
  .map((operation) => {
    const address = operation.path.replace(/:(\w+)/g, "{$1}");
    const ofMeter = address.endsWith("/characters/{id}/why") ? ["figure=stress"] : [];
    return { operation, address, queries: [...(ROUTES[`GET ${address}`].queries ?? [""]), ...ofMeter] };
  });
const FILES = READS.filter(({ operation }) => operation.produces);

const sturdy = (id, more = {}) => hero(id, {}, { maxHp: 500, level: 20, ...more });
const characters = [sturdy("jepper"), sturdy("ada"), sturdy("homebody", { party: null })];
const someone = (role, ...characters): Caller => ({ id: "sam", name: "Sam", role, characters });

let store: Store;
let campaigns = 0;

async function ledgerOf({ entries }) {
  if (campaigns === 0) ({ store } = await temporaryCampaigns());
  const stream = `campaign-${campaigns++}`;
  await new Chain(store, stream).append(entries.map((entry) => JSON.stringify(entry)));
  const ledger = new Ledger(store, stream);
  await ledger.refresh();
  return ledger;
}

/** The text of an answer, or of a refusal. */
async function ask({ operation, address }, query: string, values, context): Promise<string> {
  const [path, search] = filled(`${address}?${query}`, values).split("?");
  const parts = address.split("/").map((part, place) => [part.slice(1, -1), path.split("/")[place], part[0] === "{"]);
  try {
    const asked = parsed(operation.query, Object.fromEntries(new URLSearchParams(search)));
    const answer = await operation.run({ ...Object.fromEntries(parts.filter((part) => part[2])), ...asked }, context);
    return answer instanceof Download ? await text(Readable.from(answer.text)) : JSON.stringify(answer);
  } catch (error) {
    // Before the meter was defined, there was no such figure.
    const mayBeMalformed = query.startsWith("figure=stress&asOf=");
    if (!(error instanceof Refusal) || (error.kind === "malformed" && !mayBeMalformed)) throw error;
    return JSON.stringify([error.message, error.remedy]);
  }
}

property(
  "a player gets no text that is secret or withdrawn, from any read at any asOf, and all that is open",
  {
    preset: fc.constantFrom("adnd", "3e", "5e"),
    caller: fc.constantFrom(someone("viewer"), JEPPERS_PLAYER, someone("player", "homebody")),
    deeds: fc.array(anyDeed, { maxLength: 60, size: "max" }),
    nth: fc.nat(999),
  },
  async ({ preset, caller, deeds, nth }) => {
    const table = tableFor({ rules: { preset, playersMay: "their-own" }, characters });
    table.do("start-session");
    table.do("set-supplies", { pounds: 50, items: { torch: 5 } });
    const gm = new SecretiveGm(table);
    // News of the world is then ahead of whoever stayed at home.
    gm.passTime({ isDay: true });
    const reachedDay = caller.characters.includes("homebody") ? 1 : LAST_DAY;
    const expectNoLeak = (text: string, where: string, allowed = gm.allowed(reachedDay)) =>
      expect(
        markersIn(text).filter((each) => !allowed.includes(each)),
        `${caller.characters} reads ${where}`,
      ).toEqual([]);
    const news = (from: number) =>
      finish(newsSince(Viewpoint.of(table.history, caller), from, table.entries.length)).text;

    for (const { kind, ...deed } of deeds) {
      const told = table.entries.length;
      expectNoLeak(gm[kind](deed) ?? "", "the answer to a player's entry", gm.allowed(LAST_DAY));
      const seen = JSON.stringify(
        finish(search(Viewpoint.of(table.history, caller), searchQuery.parse({ limit: 1000 }))),
      );
      expectNoLeak(seen + news(told), "the journal, or live news");
      expect(markersIn(seen)).toEqual(expect.arrayContaining(gm.owed(reachedDay)));
    }
    const meters = (who) => sheets(Viewpoint.of(table.history, who)).map((each) => each.meters);
    expect(meters(caller), "a meter is true, whatever moved it").toEqual(meters(OWNER));
    expectNoLeak(news(1), "live news from the start");

    const ledger = await ledgerOf(table);
    const entries = table.entries.map(({ id }) => id);
    let turn = nth;
    const next = (items) => items[turn++ % items.length];
    const read = async (route, query, who = caller) => {
      const values = { campaign: "test", entry: next(entries), day: String(1 + (turn % LAST_DAY)) };
      // The players' files are for them all, so they have the news that has reached any.
      const allowed = gm.allowed(who === OWNER ? LAST_DAY : reachedDay);
      expectNoLeak(await ask(route, query, values, { ledger, caller: who }), `${route.address}?${query}`, allowed);
    };
    for (const route of READS) for (const query of route.queries) await read(route, query);
    // Each moment of the ledger is read in a few ways, and always as a journal.
    const journal = READS.find(({ address }) => address.endsWith("/events"));
    for (const asOf of entries) {
      for (const route of [journal, next(READS), next(READS), next(READS)])
        await read(route, `${route === journal ? "limit=1000" : next(route.queries)}&asOf=${asOf}`);
    }
    for (const route of FILES) {
      for (const asOf of ["", `&asOf=${next(entries)}`]) await read(route, `audience=players${asOf}`, OWNER);
    }
  },
  1,
  2,
);
