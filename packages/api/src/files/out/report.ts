import { ABILITIES, numeral } from "@waybread/core";
import {
  campaign,
  dateOf,
  dayReport,
  type EventView,
  parties,
  party as partyOn,
  type Sheet,
  sheets,
  type Viewpoint,
} from "@waybread/projections";
import { plain } from "./markdown.ts";
import type { Writer } from "./pieces.ts";

const ROUTINE = ["round-elapsed", "rolled", "retracted", "revealed", "serving-withdrawn", "calendar-set"];

function isNews({ type, served, note, food, water, weather }: EventView): boolean {
  if (type === "day-elapsed") return Boolean(note ?? food ?? water ?? weather);
  return !served && (!ROUTINE.includes(type) || (type === "round-elapsed" && note !== undefined));
}

function dayName(view: Viewpoint, day: number): string {
  return plain([`Day ${day}`, dateOf(view, day)].filter(Boolean).join(" · "));
}

/** What happened, each thing with what it did beneath it. Nothing for a quiet day. */
function dayLines(view: Viewpoint, day: number, party: string | undefined): string[] {
  const { events, changes } = dayReport(view, day, { party });
  const effects = new Map<string | undefined, string[]>();
  for (const { event, name, sentence } of changes) {
    const lines = effects.get(event) ?? [];
    lines.push(`- **${plain(name)}** ${plain(sentence)}`);
    effects.set(event, lines);
  }
  const told = events.flatMap((event) => {
    if (event.retracted || event.flagged) return [];
    const own = effects.get(event.id) ?? [];
    effects.delete(event.id);
    if (!isNews(event)) return own;
    const line = `- ${event.secret ? "**Secret:** " : ""}${plain(event.sentence)}${event.note?.trim() ? ` (*${plain(event.note)}*)` : ""}`;
    return [line, ...own.map((each) => `  ${each}`)];
  });
  return [...told, ...[...effects.values()].flat()];
}

function standing({ name, hp, maxHp, abilities, profile, penalty, exhaustion, conditions }: Sheet): string {
  const lowered = ABILITIES.filter((each) => abilities[each] !== profile.abilities[each]);
  const facts = [
    `${numeral(hp)} of ${maxHp} hp`,
    ...lowered.map((each) => `${each.toUpperCase()} ${abilities[each]} of ${profile.abilities[each]}`),
    penalty < 0 && `rolls at ${numeral(penalty)}`,
    exhaustion > 0 && `exhaustion ${exhaustion}`,
    ...conditions.filter((each) => each !== "conscious"),
  ];
  return `- **${plain(name)}** ${conditions.includes("dead") ? "dead" : facts.filter(Boolean).join(", ")}`;
}

/** Headings and lists only, since Discord has no tables. */
export function reportWriter(typed: string | undefined): Writer {
  let party: string | undefined;
  let days = { first: 1, last: Number.POSITIVE_INFINITY };
  return {
    opening(view, from, to) {
      const expedition = typed === undefined ? undefined : partyOn(view, typed);
      party = expedition?.id;
      days = { first: Math.max(from, expedition?.startDay ?? 1), last: Math.min(to, expedition?.day ?? to) };
      const title = [campaign(view).name, expedition?.name].filter(Boolean).join(": ");
      const { first, last } = days;
      const range =
        first > last
          ? "Nothing was played on those days"
          : first === last
            ? `Day ${first}`
            : `Days ${first} to ${last}`;
      return `# ${plain(title)}\n${range}${view.isGm ? ", with the GM's secrets" : ""}.\n`;
    },
    day(view, day) {
      const lines = day < days.first || day > days.last ? [] : dayLines(view, day, party);
      return lines.length > 0 ? `\n## ${dayName(view, day)}\n${lines.join("\n")}\n` : "";
    },
    closing(view) {
      if (days.first > days.last) return "";
      const day = days.last;
      const all = sheets(view, { day });
      const shown = parties(view, { day }).filter(
        ({ id, characters }) => (party ?? id) === id && characters.length > 0,
      );
      const sections = shown.map(({ id, name, supplies: { pounds, pints }, day: living }) => {
        const carried = [pounds !== null && `${pounds} lb of food`, pints !== null && `${pints} pints of water`].filter(
          Boolean,
        );
        const lines = all.filter((sheet) => sheet.party === id).map(standing);
        if (carried.length > 0) lines.push(`- Supplies: ${carried.join(", ")}`);
        return `\n## ${plain(name)}, ${living > day ? `after day ${day}` : `on day ${living}`}\n${lines.join("\n")}\n`;
      });
      return sections.join("");
    },
  };
}
