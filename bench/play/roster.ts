import { ABILITIES } from "@waybread/core";
import { FALLEN, type Table } from "./table.ts";

export const PARTIES = ["party", "north", "south", "east", "west", "river", "hills", "stragglers"] as const;
export const LEADING = "party";
/** Plays half as often as the rest, so it ends half the campaign behind. */
export const LAGGING = "stragglers";
const CHARACTERS = 60;
const FEWEST_MEMBERS = 6;
const MOST_MEMBERS = 9;
const NAMES = ["Ada", "Brannoc", "Cerys", "Dunstan", "Elka", "Fenn", "Gisla", "Hob", "Isaude", "Jepper", "Kett"];

async function recruit(table: Table, party: string): Promise<void> {
  const { luck } = table;
  const level = luck.between(1, 8);
  await table.send({
    type: "add-character",
    name: `${luck.pick(NAMES)} ${++table.recruited}`,
    party,
    level,
    maxHp: 10 + level * luck.between(3, 7),
    abilities: Object.fromEntries(ABILITIES.map((ability) => [ability, luck.between(8, 17)])),
  });
}

export async function muster(table: Table): Promise<void> {
  // Hardy, so that once the death is undone they outlive every famine and each later day has to be served again.
  const abilities = { str: 18, dex: 18, con: 18 };
  await table.send({ type: "add-character", id: FALLEN, name: "Osric", maxHp: 60, abilities });
  for (const id of PARTIES.slice(1)) await table.send({ type: "form-party", id, name: `The ${id} company` });
  for (let count = 1; count < CHARACTERS; count++) await recruit(table, PARTIES[count % PARTIES.length] as string);
}

/** Most of the dead are raised. The rest are buried in town, and someone new takes their place. */
export async function tendTheDead(table: Table, party: string): Promise<void> {
  for (const { id, condition } of await table.members(party)) {
    if (condition !== "dead") continue;
    if (table.luck.oneIn(5)) {
      await table.send({ type: "leave", character: id });
      await recruit(table, party);
    } else {
      await table.send({ type: "revive", character: id });
      await table.send({ type: "heal", character: id, hp: table.luck.between(10, 30) });
    }
  }
}

/** One member may stay behind in town, and one who is waiting there may come along. */
export async function changeMembers(table: Table, party: string): Promise<void> {
  // Nobody can join a party in their own past, so the stragglers could never fill a gap.
  if (party === LAGGING) return;
  const { day, characters } = await table.party(party);
  for (const character of characters.length < MOST_MEMBERS ? table.town : []) {
    if ((await table.sheet(character)).day > day) continue;
    await table.send({ type: "join", character, party });
    table.town.delete(character);
    return;
  }
  if (characters.length <= FEWEST_MEMBERS) return;
  const { id } = await table.anyoneIn(party);
  await table.send({ type: "leave", character: id });
  table.town.add(id);
}
