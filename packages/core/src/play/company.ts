import { newCharacter } from "../character.ts";
import { newParty, type Party, PROVISIONS } from "../party.ts";
import { thousandths } from "../rules/needs.ts";
import type { EventOf } from "../schemas/events.ts";
import { ORDINARY_PROFILE, revised } from "../schemas/profile.ts";
import type { Adventurer } from "./adventurer.ts";
import type { Scene } from "./scene.ts";

/** Moves someone to a party, or to town. */
export function move(scene: Scene, who: Adventurer, to: string | null): void {
  const from = scene.partyOf(who);
  if (from) scene.change(from, { members: from.members.filter((id) => id !== who.id) });
  const party = to === null ? undefined : scene.parties.get(to);
  if (party) scene.change(party, { members: [...party.members, who.id] });
  who.update({ party: to, inTownSince: party ? 0 : scene.day });
}

export function addCharacter(scene: Scene, added: EventOf<"character-added">): void {
  const { character: id, party } = added;
  const rules = scene.chronicle.rulesOn(id, scene.day);
  const who = scene.enter(newCharacter(id, revised(ORDINARY_PROFILE, added), rules, null, scene.day));
  move(scene, who, party);
  who.examine();
}

/** Those who go keep the day, hour and orders, and take their share of the supplies by appetite. */
export function split(scene: Scene, party: Party, { into, name, characters }: EventOf<"party-split">): void {
  const appetite = (members: Adventurer[]): number =>
    members.reduce((sum, who) => sum + thousandths(who.state.profile.appetite), 0);
  const living = scene.living(party);
  const going = appetite(living.filter((who) => characters.includes(who.id)));
  const share = (carried: number | null): number | null =>
    carried && going && Math.floor((carried * going) / appetite(living));
  const taken = { food: share(party.food), water: share(party.water) };
  const { orders, secondsSinceDawn } = party;
  scene.change(newParty(into, name, scene.day), { ...taken, orders, secondsSinceDawn });
  const [food = null, water = null] = PROVISIONS.map((each) => party[each] && party[each] - (taken[each] ?? 0));
  scene.change(party, { food, water });
  for (const id of party.members) {
    const who = scene.characters.get(id);
    if (who && characters.includes(id)) move(scene, who, into);
  }
}

/** Supplies that either party does not track stay unlimited. */
export function merge(scene: Scene, party: Party, into: Party): void {
  const pooled = (own: number | null, other: number | null): number | null =>
    own === null || other === null ? null : own + other;
  scene.change(into, {
    food: pooled(into.food, party.food),
    water: pooled(into.water, party.water),
    secondsSinceDawn: Math.max(into.secondsSinceDawn, party.secondsSinceDawn),
  });
  scene.change(party, { mergedInto: into.id, food: party.food && 0, water: party.water && 0 });
  for (const id of party.members) {
    const who = scene.characters.get(id);
    if (who) move(scene, who, into.id);
  }
}
