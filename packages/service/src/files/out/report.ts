import {
  ABILITIES,
  capitalized,
  daysText,
  dayText,
  groupedBy,
  numeral,
  phrases,
  provisionText,
  uncapitalized,
} from "@waybread/core";
import {
  campaign,
  type DayReport,
  dayReport,
  type EffectView,
  type EventView,
  parties,
  type Sheet,
  sheets,
  type Viewpoint,
} from "@waybread/projections";
import { plain } from "./markdown.ts";
import { dayByDay, type Piece, type Scope } from "./pieces.ts";

const ROUTINE = ["rolled", "retracted", "revealed", "hidden", "serving-withdrawn", "calendar-set"];

/** A delve has dozens of these. */
const SHORT_SPANS = ["round-elapsed", "turns-elapsed", "minutes-elapsed"];

function isNews({ type, served, note, food, water, weather, activity }: EventView): boolean {
  if (type === "day-elapsed") return Boolean(note ?? food ?? water ?? weather ?? activity);
  return !served && !ROUTINE.includes(type) && (!SHORT_SPANS.includes(type) || note !== undefined);
}

function section(heading: string, lines: readonly string[]): string {
  return lines.length > 0 ? `\n## ${heading}\n${lines.join("\n")}\n` : "";
}

function effectLine({ name, sentence }: EffectView): string {
  return `- **${plain(name)}** ${plain(sentence)}`;
}

/** What happened, each thing with what it did beneath it. Nothing for a quiet day. */
function dayLines({ dawn, events, changes }: DayReport): string[] {
  const effects = groupedBy(changes, "follows");
  const told = events.flatMap((event) => {
    const after = effects.get(event.id) ?? [];
    const reports = (event.reports ?? []).map((text) => `- ${plain(text)}`);
    if (event.retracted || event.flagged || !isNews(event)) return [...reports, ...after.map(effectLine)];
    const line = `- ${event.secret ? "**Secret:** " : ""}${plain(event.sentence)}${event.note?.trim() ? ` (*${plain(event.note)}*)` : ""}`;
    return [
      line,
      ...reports.map((each) => `  ${each}`),
      ...after.map((effect) => `${effect.event === event.id ? "  " : ""}${effectLine(effect)}`),
    ];
  });
  return [...dawn.map((text) => `- ${plain(text)}`), ...(effects.get(null) ?? []).map(effectLine), ...told];
}

function daySection(report: DayReport): string {
  const { day, date, place, weather } = report;
  return section(plain(phrases(`Day ${day}`, date, place, weather).join(" · ")), dayLines(report));
}

function standing(sheet: Sheet): string {
  const { name, hp, maxHp, abilities, profile, penalty, figures, meters, conditions, running } = sheet;
  const lowered = ABILITIES.filter((each) => abilities[each] !== profile.abilities[each]);
  const facts = [
    `${numeral(hp)} of ${maxHp} hp`,
    ...lowered.map((each) => `${each.toUpperCase()} ${abilities[each]} of ${profile.abilities[each]}`),
    penalty < 0 && `rolls at ${numeral(penalty)}`,
    ...figures.map(({ id, amiss, text }) => !Object.hasOwn(meters, id) && amiss && plain(uncapitalized(text))),
    ...figures.map(({ id, value, normal, text }) => Object.hasOwn(meters, id) && value !== normal && plain(text)),
    ...conditions.filter((each) => each !== "conscious"),
    ...running.map(({ kind, text }) => kind === "held-back" && plain(uncapitalized(text))),
  ];
  return `- **${plain(name)}** ${conditions.includes("dead") ? "dead" : facts.filter(Boolean).join(", ")}`;
}

/** How each party stands after a day, or on its own latest one. */
function standings(view: Viewpoint, day: number, party: string | undefined): string {
  const all = sheets(view, { day });
  const shown = parties(view, { day }).filter(({ id, characters }) => (party ?? id) === id && characters.length > 0);
  const sections = shown.map(({ id, name, supplies: { pounds, pints }, itemKinds, day: living }) => {
    const lines = all.filter((sheet) => sheet.party === id).map(standing);
    const { rules, calendar } = campaign(view);
    const carried = [
      pounds !== null && provisionText(pounds, "food", rules),
      pints !== null && provisionText(pints, "water", rules),
      ...itemKinds.map((kind) => kind.count !== null && `${plain(kind.name)} ${kind.count}`),
    ].filter(Boolean);
    if (carried.length > 0) lines.push(`- Supplies: ${carried.join(", ")}`);
    const when = plain(dayText(calendar, Math.min(day, living)));
    return section(`${plain(name)}, ${living > day ? "after" : "on"} ${when}`, lines);
  });
  return sections.join("");
}

/** Headings and lists only, since Discord has no tables. */
export function reportPieces(view: Viewpoint, scope: Scope): Piece[] {
  const { from: first, to: last, party } = scope;
  const title = `# ${plain([campaign(view).name, party?.name].filter(Boolean).join(": "))}\n`;
  if (first > last) return [() => `${title}Nothing was played on those days.\n`];
  const days = plain(capitalized(daysText(campaign(view).calendar, first, last)));
  return [
    () => `${title}${days}${view.isGm ? ", with the GM's secrets" : ""}.\n`,
    ...dayByDay(view, scope, (day) => daySection(dayReport(view, day, { party: party?.id }))),
    () => standings(view, last, party?.id),
  ];
}
