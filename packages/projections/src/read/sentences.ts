import {
  counted,
  type EventOf,
  type EventType,
  type GameEvent,
  numeral,
  PRESETS,
  profileFields,
  signed,
} from "@waybread/core";

import { rulesText } from "./rules-text.ts";

/** What a sentence needs besides its event. */
export interface Telling {
  readonly who: string;
  readonly party: string;
  /** Of a meal, in pounds or pints. */
  readonly amount: number | undefined;
  character(id: string): string;
  partyCalled(id: string): string;
  /** What a retraction or a revelation is about. */
  about(ids: readonly string[]): string;
}

type Part = string | false | null | undefined | 0;

const words = (...parts: Part[]): string => parts.filter(Boolean).join(" ");
const listed = (...parts: Part[]): string => parts.filter(Boolean).join(", ");
const aside = (...parts: Part[]): string => (listed(...parts) ? `(${listed(...parts)})` : "");

const RATIONS = { full: "full", half: "half", quarter: "quarter", none: "no", found: "found", party: "the party's" };

function orders({ food, water, weather }: EventOf<"orders-set" | "day-elapsed">): string {
  return listed(food && `${RATIONS[food]} food`, water && `${RATIONS[water]} water`, weather && `${weather} weather`);
}

function provisions({ pounds, pints }: EventOf<"stocked" | "supplies-set">, shown: (amount: number) => string): string {
  return listed(
    pounds !== undefined && (pounds === null ? "food not tracked" : `${shown(pounds)} lb of food`),
    pints !== undefined && (pints === null ? "water not tracked" : `${shown(pints)} pints of water`),
  );
}

function meal({ quality, found, served }: EventOf<"ate" | "drank">): string {
  return aside(
    quality !== "normal" && quality !== "fresh" && quality?.replace("-", " "),
    found && "found",
    served && "served",
  );
}

function edits(event: EventOf<"character-edited">): string {
  const changes = Object.entries(profileFields).flatMap(([field, schema]) => {
    const value: unknown = event[field as keyof typeof profileFields];
    if (value === undefined) return [];
    if (typeof value === "object")
      return Object.entries(value ?? {}).map(
        ([part, each]) => `${part.toUpperCase()} ${field === "saves" ? "save " : ""}${each}`,
      );
    return [`${schema.meta()?.title?.toLowerCase()} ${typeof value === "boolean" ? (value ? "yes" : "no") : value}`];
  });
  return changes.join(", ");
}

function duration(hours: number): string {
  return Number.isInteger(hours) ? counted(hours, "hour") : counted(Math.round(hours * 60), "minute");
}

const SOURCES = { ledger: false, table: "at the table", amended: "amended" } as const;

const SENTENCES: { readonly [Type in EventType]: (event: EventOf<Type>, telling: Telling) => string } = {
  "campaign-started": ({ name, rules }) => `${name} begins, under ${PRESETS[rules.preset].title} rules`,
  "rules-set": ({ rules }) => `The rules change: ${rulesText(rules)}`,
  "calendar-set": () => "The calendar is set",
  noted: ({ text, character, party }, t) => `${character ? `${t.who}: ` : party ? `${t.party}: ` : ""}${text}`,
  revealed: ({ events }, t) => `Revealed: ${t.about(events)}`,
  hidden: ({ events }, t) => `Hidden from players: ${t.about(events)}`,
  retracted: ({ events, skipped }, t) => `${skipped ? "Skipped" : "Undone"}: ${t.about(events)}`,

  "character-added": ({ name, party }, t) =>
    party === null ? `${name} arrives in town` : `${name} joins the campaign with ${t.party}`,
  "character-edited": (event, t) => `${t.who} now has ${edits(event)}`,
  "party-formed": ({ name }) => `${name} sets out`,
  "party-renamed": ({ name }) => `The party takes the name ${name}`,
  joined: (_, t) => `${t.who} joins ${t.party}`,
  left: (_, t) => `${t.who} goes back to town`,
  "party-split": ({ name, characters }, t) =>
    `${name} splits from ${t.party}: ${characters.map(t.character).join(", ")}`,
  "parties-merged": ({ into }, t) => `${t.party} merges into ${t.partyCalled(into)}`,
  "orders-set": (event, t) => `Orders for ${event.character ? t.who : t.party}: ${orders(event)}`,
  "supplies-set": (event, t) => `${t.party} carries ${provisions(event, numeral)}`,
  stocked: (event, t) => `Supplies of ${t.party}: ${provisions(event, signed)}`,

  "day-elapsed": (event, t) => words(`Day ${event.day} ends for ${t.party}`, aside(orders(event))),
  "hours-elapsed": ({ hours }, t) => `${t.party} spends ${duration(hours)}`,
  "round-elapsed": (_, t) => `A round passes for ${t.party}`,
  sealed: ({ cubicFeet }, t) => `${t.party} is sealed in with ${cubicFeet} cubic feet of air`,
  unsealed: (_, t) => `${t.party} is no longer sealed in`,
  "encounter-started": (_, t) => `An encounter starts for ${t.party}`,
  "encounter-ended": (_, t) => `The encounter ends for ${t.party}`,

  ate: (event, t) => words(`${t.who} eats ${t.amount === undefined ? "a day's food" : `${t.amount} lb`}`, meal(event)),
  drank: (event, t) =>
    words(`${t.who} drinks ${t.amount === undefined ? "a day's water" : counted(t.amount, "pint")}`, meal(event)),
  "serving-withdrawn": ({ provision }, t) => `${t.who} is served no ${provision} after all`,
  rolled: ({ face, sides, purpose, source }, t) =>
    words(`${t.who} rolls ${face} on a d${sides}`, aside(purpose, SOURCES[source])),

  damaged: ({ hp }, t) => `${t.who} takes ${hp} damage`,
  healed: ({ hp }, t) => `${t.who} is healed for ${hp}`,
  killed: (_, t) => `${t.who} is killed`,
  revived: (_, t) => `${t.who} is revived`,
  "breath-lost": ({ deepBreath, strenuous, effect }, t) =>
    words(
      `${t.who} is without air`,
      aside(!deepBreath && "no deep breath", strenuous && "strenuous", effect && `a cloud that leaves them ${effect}`),
    ),
  "breath-regained": (_, t) => `${t.who} reaches air`,
  exerted: (_, t) => `${t.who} makes a great effort`,
  disbelieved: (_, t) => `${t.who} tries to disbelieve`,
  poisoned: ({ lethality, doses, saved }, t) =>
    words(`${t.who} is poisoned`, aside(`lethality ${lethality}`, doses > 1 && `${doses} doses`, saved && "saved")),
  "poison-treated": ({ rounds }, t) =>
    `${t.who}'s poison is ${rounds ? `slowed for ${counted(rounds, "round")}` : "neutralized"}`,
  afflicted: ({ condition, rounds, hours, days }, t) =>
    words(
      `${t.who} is ${condition}`,
      rounds && `for ${counted(rounds, "round")}`,
      hours && `for ${counted(hours, "hour")}`,
      days && `for ${counted(days, "day")}`,
    ),
  cured: ({ condition }, t) => `${t.who} is no longer ${condition}`,
  "ability-damaged": ({ ability, points, steps, to, permanent, petrifying }, t) =>
    words(
      to === undefined
        ? `${t.who} loses ${points ?? `${counted(steps ?? 0, "step")} of`} ${ability.toUpperCase()}`
        : `${t.who}'s ${ability.toUpperCase()} is cursed to ${to}`,
      aside(permanent && "permanent", petrifying && "petrifying"),
    ),
  "ability-restored": ({ ability, points, steps }, t) =>
    `${t.who} regains ${points ?? (steps ? `${counted(steps, "step")} of` : "all lost")} ${ability.toUpperCase()}`,
  "levels-drained": ({ levels }, t) => `${t.who} takes ${counted(levels, "negative level")}`,
  "levels-restored": ({ levels }, t) => `${t.who} sheds ${counted(levels, "negative level")}`,
  adjusted: ({ exhaustion, hungerDie }, t) =>
    `${t.who}: ${listed(exhaustion !== undefined && `exhaustion ${signed(exhaustion)}`, hungerDie !== undefined && `hunger die ${signed(hungerDie)}`)}`,
  rested: ({ length }, t) => `${t.who} takes a ${length} rest`,
  quaffed: ({ potion, hp }, t) =>
    words(`${t.who} quaffs a potion of`, potion !== "healing" && potion, "healing", hp && `for ${hp}`),
};

export function sentenceFor(event: GameEvent, telling: Telling): string {
  // The table is keyed by the event's type, which is more than the compiler can follow.
  return SENTENCES[event.type](event as never, telling);
}
