import { counted } from "@waybread/core";
import type { DayReport, EventView, PartyView, Sheet } from "@waybread/projections";
import { type ReactNode, useRef } from "react";
import { useCampaign, useRead } from "../../campaign/open-campaign.ts";
import { END_DAY, NEXT_TURN } from "../../campaign/time-steps.ts";
import { CommandButtons } from "../../commands/forms/use-command-form.tsx";
import { CommandButton } from "../../commands/sending/command-button.tsx";
import { waysOut } from "../../features/cards/character-actions.tsx";
import { ActionButton } from "../../features/quick-entry/actions-on-show.tsx";
import { unbroken } from "../../parts/wording.ts";
import { Lights } from "./lights.tsx";
import type { MainStep } from "./use-main-step.ts";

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

function heading({ underWay, turnsExplored }: PartyView, { step }: MainStep): string {
  if (underWay.length > 0) return underWay.map(({ text }) => text).join(". ");
  return step === NEXT_TURN ? `Turn ${(turnsExplored ?? 0) + 1}` : `Time goes by in ${step.unit}`;
}

interface UnderWayProps {
  readonly party: PartyView;
  readonly members: readonly Sheet[];
  readonly mainStep: MainStep;
}

/** While time goes by in less than days: what is going on, and the newest result beside the button that brought it. */
export function UnderWay({ party, members, mainStep }: UnderWayProps): ReactNode {
  const { campaign, runsGame } = useCampaign();
  const report = useRead("day", { day: party.day, party: party.id });
  const tallest = useRef(0);
  if (mainStep.step === END_DAY || !(runsGame || mainStep.isNeeded)) return null;
  const results = report.data ? latestResults(report.data, members) : [];
  const toEnd = [
    ...party.underWay.map(({ command }) => command),
    ...(mainStep.step === NEXT_TURN ? party.byTurns : []),
  ];
  const needing = (type: string): string[] =>
    members.filter((sheet) => waysOut(sheet, campaign).includes(type)).map(({ id }) => id);
  const shared = [...new Set(members.flatMap((sheet) => waysOut(sheet, campaign)))].filter(
    (type) => needing(type).length > 1,
  );
  /** It grows to show a round's results, and does not shrink, so that the cards below seldom move. */
  function keepHeight(list: HTMLUListElement | null): void {
    tallest.current = Math.max(tallest.current, list?.offsetHeight ?? 0);
    list?.style.setProperty("height", `${tallest.current}px`);
  }
  return (
    <section className="notice warning under-way" aria-label="Under way" aria-live="polite">
      <h2>{heading(party, mainStep)}</h2>
      {runsGame && (
        <div className="row">
          {shared.map((type) => (
            <CommandButtons key={type} types={[type]} characters={needing(type)} who="All" />
          ))}
          <CommandButtons types={toEnd} characters={[]} />
          {!mainStep.isNeeded && (
            <ActionButton title={`Done with ${mainStep.step.unit}`} run={() => mainStep.choose(END_DAY)} />
          )}
        </div>
      )}
      <Lights party={party} isDelving={mainStep.step === NEXT_TURN} />
      {results.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        <ul key={results.join()} ref={keepHeight} tabIndex={0} aria-label="Newest first">
          {results.map((line, place) => (
            <li key={place}>{unbroken(line)}</li>
          ))}
        </ul>
      )}
    </section>
  );
}

export function RestDue({ party }: { party: PartyView }): ReactNode {
  const { runsGame } = useCampaign();
  if (!party.restDue) return null;
  return (
    <p className="notice warning row spread" role="status">
      {party.restDue}.
      {runsGame && (
        <CommandButton command={{ type: "pass-turns", party: party.id, turns: 1, rest: true, stop: true }}>
          Rest a turn
        </CommandButton>
      )}
    </p>
  );
}
