import {
  ACTIVITIES,
  type ActionEventType,
  aside,
  capitalized,
  choiceTitle,
  commas,
  counted,
  type EventOf,
  type EventType,
  type GameEvent,
  HOUR_SECONDS,
  inRevision,
  type Names,
  PRESETS,
  purposeText,
  REVISION,
  RULEBOOK,
  type Rules,
  rulesSchema,
  spanText,
  words,
} from "@waybread/core";

/** What a sentence needs besides its event. */
export interface SentenceContext extends Names {
  character(id: string): string;
  partyCalled(id: string): string;
  /** What a reveal or a hide is about. */
  about(ids: readonly string[]): string;
  correction(retraction: EventOf<"retracted">): string;
}

const RATIONS = { full: "full", half: "half", quarter: "quarter", none: "no", found: "found", party: "the party's" };

function orders(event: EventOf<"orders-set" | "day-elapsed"> & { pace?: string }): string {
  const { food, water, weather, activity, pace } = event;
  return commas(
    food && `${RATIONS[food]} food`,
    water && `${RATIONS[water]} water`,
    weather && `${weather} weather`,
    activity && ACTIVITIES[activity],
    pace && `a ${pace} pace`,
  );
}

function settingText(setting: keyof Rules, value: Rules[keyof Rules]): string | number {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return RULEBOOK.systems[setting]?.[value]?.title ?? (typeof value === "string" ? choiceTitle(value) : value);
}

/** The game, and every setting that departs from it. */
function rulesText(rules: Rules): string {
  const { title, rules: usual } = PRESETS[rules.preset];
  const own = (Object.keys(usual) as (keyof Rules)[])
    .filter((setting) => setting !== "revision" && rules[setting] !== usual[setting])
    .map((setting) => `${rulesSchema.shape[setting].meta()?.title}: ${settingText(setting, rules[setting])}`);
  return [title, ...own].join("; ");
}

const SOURCES = { ledger: false, table: "at the table", amended: "amended" } as const;

/** The events of mechanics bring their own sentences. */
type OwnType = Exclude<EventType, ActionEventType>;

const SENTENCES: { readonly [Type in OwnType]: (event: EventOf<Type>, context: SentenceContext) => string } = {
  "campaign-started": ({ name, rules }) => `${name} begins, under ${PRESETS[rules.preset].title} rules`,
  "rules-set": ({ rules }) => `The rules change: ${rulesText(inRevision(rules, REVISION))}`,
  "revision-taken-up": () =>
    "Waybread has mended some rules. They hold from the next dawn, and earlier days stay as they were",
  "rules-mended": ({ day }, t) => `The mended rules hold from ${t.dayText(day)}`,
  "rules-redated": () => "A change of rules follows a correction",
  "calendar-set": () => "The calendar is set",
  noted: ({ text, character, party }, t) => `${character ? `${t.who}: ` : party ? `${t.party}: ` : ""}${text}`,
  revealed: ({ events }, t) => `Revealed: ${t.about(events)}`,
  hidden: ({ events }, t) => `Hidden from players: ${t.about(events)}`,
  retracted: (event, t) => t.correction(event),

  "character-added": ({ name, party }, t) =>
    party === null ? `${name} arrives in town` : `${name} joins the campaign with ${t.party}`,
  "party-formed": ({ name }) => `${name} sets out`,
  joined: (_, t) => `${t.who} joins ${t.party}`,
  "party-split": ({ name, characters }, t) =>
    `${name} splits from ${t.party}: ${characters.map(t.character).join(", ")}`,
  "parties-merged": ({ into }, t) => `${t.party} merges into ${t.partyCalled(into)}`,
  "orders-set": (event, t) => `Orders for ${event.character ? t.who : t.party}: ${orders(event)}`,

  "day-elapsed": (event, t) => words(`${capitalized(t.dayText(event.day))} ends for ${t.party}`, aside(orders(event))),
  "hours-elapsed": ({ hours }, t) => `${t.party} spends ${spanText(Math.round(hours * HOUR_SECONDS))}`,
  "turns-elapsed": ({ turns, rest }, t) => `${t.party} ${rest ? "rests for" : "spends"} ${counted(turns, "turn")}`,
  "minutes-elapsed": ({ minutes }, t) => `${t.party} spends ${spanText(Math.round(minutes * 60))}`,
  "round-elapsed": (_, t) => `A round passes for ${t.party}`,

  "serving-withdrawn": ({ provision }, t) => `${t.who} is served no ${provision} after all`,
  rolled: ({ face, sides, purpose, source }, t) =>
    words(
      `${t.who || t.party || "The world"} rolls ${face} on a d${sides}`,
      aside(purposeText(purpose), SOURCES[source]),
    ),
};

export function sentenceFor(event: GameEvent, context: SentenceContext): string {
  const action = RULEBOOK.actionFor(event);
  // The table is keyed by the event's type, which is more than the compiler can follow.
  return action ? action.sentence(event, context) : SENTENCES[event.type as OwnType](event as never, context);
}
