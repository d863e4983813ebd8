import type { Caller, Chance, CommandContext } from "@waybread/projections";
import { hash } from "#platform";
import { randomHex } from "./random.ts";

const ID_DIGITS = 12;
const IDS_A_DRAW = 10;
/** In the name of a roll table's die. Other parties' play decides which day a definition is filed under. */
const DEFINITIONS_DAY = /\d+-(?=[0-9a-f]+_)/g;

/** Ids and dice for one entry. Without the campaign's seed, nobody can foresee them. */
function chanceFrom(seed: string, source: string): Chance {
  const draw = (what: string, from: string = source): string =>
    hash("sha512", `${seed} ${from} ${what.replace(DEFINITIONS_DAY, "")}`);
  const draws: string[] = [];
  return {
    entryId: BigInt(`0x${draw("entry").slice(0, 20)}`)
      .toString(36)
      .padStart(ID_DIGITS, "0")
      .slice(-ID_DIGITS),
    eventId(index) {
      if (typeof index === "string") return draw(`event ${index}`).slice(0, ID_DIGITS);
      const [batch, place] = [Math.floor(index / IDS_A_DRAW), index % IDS_A_DRAW];
      draws[batch] ??= draw(`events ${batch}`);
      return draws[batch].slice(place * ID_DIGITS, (place + 1) * ID_DIGITS);
    },
    // 52 bits: no die that the rules ask for is large enough for the remainder to favour a face.
    face: (die, sides, isShared) =>
      1 + (Number.parseInt(draw(`die ${die}`, isShared ? "world" : source).slice(0, 13), 16) % sides),
  };
}

const WRITER = randomHex(4);

/** The here and now of an entry. Its chance comes from `source`: the hash of the entry before it, or its own key. */
export function contextAfter(seed: string, source: string, caller: Caller): CommandContext {
  return { caller, at: new Date().toISOString(), writer: WRITER, chance: chanceFrom(seed, source) };
}

export function digest(text: string): string {
  return hash("sha256", text, "base64url").slice(0, 22);
}
