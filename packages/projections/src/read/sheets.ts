import {
  byAbility,
  type Character,
  capitalized,
  fromThousandths,
  markIfSecret,
  modifier,
  NORMAL,
  nourishment,
  numeral,
  RULEBOOK,
  type SheetFields,
  type SheetFigure,
  score,
  todayOf,
} from "@waybread/core";
import { characterCalled } from "../lookup.ts";
import { Refusal } from "../refusal.ts";
import { Viewpoint } from "../viewpoint/viewpoint.ts";
import type { WhenQuery } from "../views/queries.ts";
import { ADDED_FIGURES, type Sheet } from "../views/sheet-view.ts";
import { dateOf, dayOf } from "./days.ts";
import { termsOf } from "./figures.ts";

/** Nothing if it is not in use, or is at a normal of 0. */
function figureOnSheet(figure: SheetFigure, character: Character, value: number | null): Sheet["figures"] {
  const normal = termsOf(character, figure.id).find(({ label }) => label === NORMAL)?.amount ?? 0;
  if (value === null || (value === 0 && normal === 0)) return [];
  const label = capitalized(figure.label);
  const text = figure.text?.(character) ?? `${label} ${numeral(value)}${normal ? ` of ${normal}` : ""}`;
  return [{ id: figure.id, label, value, normal, text, amiss: figure.isAmiss?.(value, normal) ?? value !== normal }];
}

/** What the mechanics put on a sheet. Whatever names its own cause is read without what secrets did. */
function fromMechanics(seen: Character, known: Character): Pick<Sheet, "figures"> & SheetFields {
  const fields: Record<string, unknown> = {};
  const figures = ADDED_FIGURES.flatMap((figure) => {
    const character = figure.namesItsCause ? known : seen;
    const value = figure.value(character, RULEBOOK);
    fields[figure.id] = value;
    return figureOnSheet(figure, character, value);
  });
  for (const own of RULEBOOK.ownFigures(seen)) figures.push(...figureOnSheet(own, seen, own.value(seen, RULEBOOK)));
  for (const [name, field] of Object.entries(RULEBOOK.sheetFields)) fields[name] = field.read(known);
  return { ...(fields as object as SheetFields), figures };
}

type DaysAhead = (party: string | null) => ReturnType<typeof todayOf>;

/** Works out each party's meals once, however many sheets ask. */
function daysAheadOf(view: Viewpoint, day: number): DaysAhead {
  const { history } = view;
  const known = new Map<string | null, ReturnType<DaysAhead>>();
  return (id) => {
    const party = id === null ? undefined : history.partyTrack(id).at(day);
    const members = (): Character[] => (party ? history.members(party, day).map((member) => view.known(member)) : []);
    const ahead = known.get(id) ?? todayOf(RULEBOOK, party, members());
    known.set(id, ahead);
    return ahead;
  };
}

/** A sheet, from a character's state as `day` ended. */
export function sheetFrom(view: Viewpoint, state: Character, day: number, daysAhead = daysAheadOf(view, day)): Sheet {
  const { history } = view;
  const character = view.see(state);
  const known = view.known(state);
  const { id, profile, party, condition, today } = character;
  const living = Math.min(day + 1, view.clockOf(character));
  const circumstances = daysAhead(party)(known);
  const heldBack = RULEBOOK.heldBack(known, circumstances);
  const isSecret = (origin: string): boolean => view.isGm && Viewpoint.ofPlayers(history).hidesId(origin);
  const running = RULEBOOK.running(known).map(({ origin, ...own }) => ({ ...own, ...markIfSecret(origin, isSecret) }));
  return {
    id,
    name: profile.name,
    party,
    day: living,
    date: dateOf(view, living),
    abilities: byAbility((ability) => score(character, ability)),
    modifiers: byAbility((ability) => modifier(character, ability)),
    hp: character.hp,
    maxHp: RULEBOOK.maxHp(character),
    penalty: RULEBOOK.penalty(character),
    ...fromMechanics(character, known),
    condition: condition.names[0] ?? "conscious",
    conditions: [...condition.names],
    reminders: RULEBOOK.reminders(known),
    running: [...running, ...heldBack.map((text) => ({ kind: "held-back", text }))],
    needless: RULEBOOK.needless(known),
    today: { pounds: fromThousandths(nourishment(today, "food")), pints: fromThousandths(nourishment(today, "water")) },
    needs: {
      pounds: fromThousandths(RULEBOOK.dailyNeed(character, "food", circumstances)),
      pints: fromThousandths(RULEBOOK.dailyNeed(character, "water", circumstances)),
    },
    orders: character.orders,
    profile,
  };
}

export function sheets(view: Viewpoint, query: WhenQuery = {}): Sheet[] {
  const day = dayOf(view, query.day);
  const daysAhead = daysAheadOf(view, day);
  return view.history.characters(day).map((character) => sheetFrom(view, character, day, daysAhead));
}

/** The state of a character whom a read names. */
export function characterOn({ history }: Viewpoint, typed: string, day: number): Character {
  const { id, profile } = characterCalled(history, typed, "unknown");
  const character = history.characterTrack(id).at(day);
  if (!character) throw new Refusal("unknown", `${profile.name} is not yet in the campaign on day ${day}.`);
  return character;
}

export function sheet(view: Viewpoint, character: string, query: WhenQuery = {}): Sheet {
  const day = dayOf(view, query.day);
  return sheetFrom(view, characterOn(view, character, day), day);
}
