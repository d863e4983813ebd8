import { listed } from "@waybread/core";
import type { Outcome } from "@waybread/projections";
import { nameIn, type OpenCampaign } from "../../campaign/open-campaign.ts";
import { unbroken } from "../../parts/wording.ts";
import type { CommandInput } from "../offered/command-input.ts";
import { aboutCommand, buttonText } from "../offered/offered-commands.ts";

const MOST_TOLD = 2;

/** A few words to know a command by, until the server has given it a sentence. */
export function describe(command: CommandInput, { everyone }: Pick<OpenCampaign, "everyone">): string {
  if (command.commands) return command.commands.map((each) => describe(each, { everyone })).join("; ");
  const about = aboutCommand(command.type);
  const ids = [command.characters ?? command.character ?? []].flat();
  const who = listed(ids.map((id) => nameIn(everyone, id)));
  const main = command.entry || command.event ? undefined : command[String(about.main)];
  if (about.button?.values?.[String(about.main)] === main && main) return buttonText(about);
  return `${who && `${who}: `}${about.title}${main && typeof main !== "object" ? ` (${main})` : ""}`;
}

/** "Jepper takes 2d6 damage" does not say how much. A day's dice are too many to tell, and are in the journal. */
function whatTheDiceDid({ events, effects }: Outcome): string | undefined {
  const rolls = events.filter(({ type }) => type === "rolled");
  if (rolls.length === 0 || events.some(({ type }) => type.endsWith("-elapsed"))) return undefined;
  const isForOne = new Set(rolls.map(({ character }) => character)).size === 1;
  const lines =
    effects.length > 0
      ? effects.map(({ name, sentence }) => (isForOne ? sentence : `${name}: ${sentence}`))
      : rolls.map(({ sentence }) => sentence);
  const more = lines.length > MOST_TOLD ? [`${lines.length - MOST_TOLD} more in the journal`] : [];
  return unbroken([...lines.slice(0, MOST_TOLD), ...more].join(". "));
}

/** What came of an entry that its own sentence does not say, for the toast's second line. */
export function upshotOf(outcome: Outcome): string | undefined {
  return (
    outcome.stopped ??
    outcome.cautions?.join(" ") ??
    outcome.changes.find(({ kind }) => kind === "death" || kind === "revival")?.sentence ??
    outcome.events.findLast(({ reports }) => reports)?.reports?.join(". ") ??
    whatTheDiceDid(outcome) ??
    outcome.events.flatMap(({ flagged }) => (flagged ? `No effect: ${flagged}` : []))[0]
  );
}
