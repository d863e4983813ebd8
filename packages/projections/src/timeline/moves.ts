import { type GameEvent, partyIn } from "@waybread/core";

/** The party that a character is with after some events that had effect, having been with `party` before them. */
export function partyAfter(events: readonly GameEvent[], character: string, party: string | null): string | null {
  return events.reduce((where, event) => moved(event, character, where), party);
}

function moved(event: GameEvent, character: string, party: string | null): string | null {
  if (event.type === "party-split")
    return event.party === party && event.characters.includes(character) ? event.into : party;
  if (event.type === "parties-merged") return event.party === party ? event.into : party;
  if (event.type === "party-returned") return event.party === party ? null : party;
  if (event.type === "retired") return event.character === character ? null : party;
  const moves = event.type === "joined" || event.type === "left" || event.type === "character-added";
  return moves && event.character === character ? (partyIn(event) ?? null) : party;
}
