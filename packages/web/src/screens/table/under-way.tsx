import { counted } from "@waybread/core";
import type { DayReport, EventView, PartyView, Sheet } from "@waybread/projections";
import type { ReactNode } from "react";
import { useCampaign, useRead } from "../../shared/campaign/open-campaign.ts";
import { END_DAY, NEXT_TURN } from "../../shared/campaign/time-steps.ts";
import { waysOut } from "../../shared/cards/character-actions.tsx";
import { CommandButtons } from "../../shared/forms/command-buttons.tsx";
import { amount, unbroken } from "../../shared/parts/wording.ts";
import { CommandButton } from "../../shared/sending/command-button.tsx";
import { useSend } from "../../shared/sending/use-send.tsx";
import { Lights } from "./lights.tsx";
import type { Pace } from "./use-pace.ts";

/** The rounds since time last went by in anything longer. */
function roundsInARow(events: readonly EventView[]): number {
  const spans = events.filter(({ type }) => type.endsWith("-elapsed"));
  return spans.length - 1 - spans.findLastIndex(({ type }) => type !== "round-elapsed");
}

/** What came of the time that last went by today, newest first. If nothing did, what is counting down. */
function latestResults({ events, changes }: DayReport, members: readonly Sheet[]): string[] {
  const countdowns = members.flatMap(({ name, running }) =>
    running.filter(({ everyRound }) => everyRound).map(({ text }) => `${name}: ${text}`),
  );
  const standing = events.filter(({ retracted }) => !retracted);
  const passing = standing.findLast(({ type }) => type.endsWith("-elapsed"));
  if (!passing) return countdowns;
  const latest = new Set(standing.filter(({ entry }) => entry === passing.entry).map(({ id }) => id));
  const effects = changes.filter(({ follows }) => follows && latest.has(follows));
  const reports = standing.flatMap(({ id, reports = [] }) => (latest.has(id) ? reports : []));
  const results = [...effects.map(({ name, sentence }) => `${name}: ${sentence}`), ...reports];
  if (results.length > 0) return results.reverse();
  const rounds = roundsInARow(standing);
  return [...countdowns, rounds > 0 ? `${counted(rounds, "round")} so far` : passing.sentence];
}

function heading({ airHours, inEncounter, turnsExplored }: PartyView, { step }: Pace): string {
  if (airHours !== null) return `Sealed in, with air for ${amount(airHours)} hours`;
  if (inEncounter) return "An encounter is under way";
  return step === NEXT_TURN ? `Turn ${(turnsExplored ?? 0) + 1}` : `Time goes by in ${step.unit}`;
}

/** While time goes by in less than days: what is going on, and the newest result beside the button that brought it. */
export function UnderWay({
  party,
  members,
  pace,
}: {
  party: PartyView;
  members: readonly Sheet[];
  pace: Pace;
}): ReactNode {
  const { runsGame } = useCampaign();
  const { sendOrToast } = useSend();
  const report = useRead<DayReport>(`days/${party.day}`, { party: party.id });
  if (pace.step === END_DAY || !(runsGame || pace.isNeeded)) return null;
  const needsLight = party.lights.length > 0 || party.inTheDark;
  async function leave(): Promise<void> {
    if (await sendOrToast({ type: "douse", party: party.id })) pace.leaveTurns();
  }
  const results = report.data ? latestResults(report.data, members) : [];
  const needing = (type: string): string[] =>
    members.filter((sheet) => waysOut(sheet).includes(type)).map(({ id }) => id);
  const shared = [...new Set(members.flatMap(waysOut))].filter((type) => needing(type).length > 1);
  return (
    <section className="notice warning under-way" aria-label="Under way" aria-live="polite">
      <h2>{heading(party, pace)}</h2>
      {runsGame && (
        <div className="row">
          {shared.map((type) => (
            <CommandButtons key={type} types={[type]} characters={needing(type)} who="All" />
          ))}
          {party.airHours !== null && (
            <CommandButton command={{ type: "unseal", party: party.id }}>Unseal</CommandButton>
          )}
          {party.inEncounter && (
            <CommandButton command={{ type: "end-encounter", party: party.id }}>End encounter</CommandButton>
          )}
          {!pace.isNeeded && (
            <button type="button" onClick={() => pace.choose(END_DAY)}>
              Done with {pace.step.unit}
            </button>
          )}
          {pace.step === NEXT_TURN && needsLight && (
            <button type="button" onClick={leave}>
              Back in daylight
            </button>
          )}
        </div>
      )}
      {(needsLight || pace.step === NEXT_TURN) && <Lights party={party} />}
      {results.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        <ul key={results.join()} tabIndex={0} aria-label="Newest first">
          {results.map((line, place) => (
            <li key={place}>{unbroken(line)}</li>
          ))}
        </ul>
      )}
    </section>
  );
}
