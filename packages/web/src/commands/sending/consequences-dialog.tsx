import type { EventView, Outcome } from "@waybread/projections";
import { TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useCampaign } from "../../campaign/open-campaign.ts";
import { Button } from "../../parts/button.tsx";
import { FormDialog } from "../../parts/dialog.tsx";
import type { Answer } from "../../parts/dialog-stack.tsx";
import { TextInput } from "../../parts/inputs.tsx";
import { Notice } from "../../parts/states.tsx";
import { type CommandInput, isBackdated } from "../offered/command-input.ts";
import { aboutCommand } from "../offered/offered-commands.ts";
import { Comparison, DatedLines } from "./comparison.tsx";

/** The command to enter, with its reason; or to leave the past alone. */
export type Confirmation = CommandInput | "from-today";

interface ConsequencesDialogProps {
  readonly draft: CommandInput;
  readonly outcome: Outcome;
  /** The ledger grew after the last preview. */
  readonly overtaken: boolean;
  readonly answer: Answer<Confirmation>;
}

/** What a reveal would put in the players' journal, remarks and all. */
function ShownToPlayers({ events, effects }: NonNullable<Outcome["shownToPlayers"]>): ReactNode {
  if (events.length === 0) return <p className="soft">Players will not see it yet: it is undone, or on a later day.</p>;
  const lines = events.map(({ day, sentence, note }) => ({
    day,
    sentence: note ? `${sentence}: “${note}”` : sentence,
  }));
  return (
    <>
      <DatedLines title="Players will see" lines={lines} />
      <DatedLines title="And what it did" lines={effects} />
    </>
  );
}

export function ConsequencesDialog({ draft, outcome, overtaken, answer }: ConsequencesDialogProps): ReactNode {
  const [note, setNote] = useState(draft.note as string | undefined);
  const looksAhead = !isBackdated(draft) && aboutCommand(draft.type).prominence !== "elsewhere";
  const { everyone } = useCampaign();
  const isLaterInTown = everyone.some(
    ({ id, party, day }) => !party && outcome.events.some((event) => event.character === id && event.day > day),
  );
  const warnings = [
    overtaken && "Someone else has just made an entry. This is what would happen now.",
    outcome.stopped,
    ...(outcome.cautions ?? []),
  ];
  const meanwhile = outcome.events.flatMap(({ day, reports = [], dawnReports }) =>
    reports.map((sentence) => ({ day: dawnReports?.includes(sentence) ? day + 1 : day, sentence })),
  );
  const fromToday = !looksAhead && !isLaterInTown && outcome.changes.some(({ now }) => now.length > 0) && (
    <Button title="Put it right from today instead" run={() => answer("from-today")} />
  );
  return (
    <FormDialog
      wide
      title="What this would do"
      description="Nothing is entered until you confirm."
      verb="Confirm"
      submit={() => answer({ ...draft, note })}
      otherButtons={fromToday}
    >
      <p className="lead">{outcome.sentence}</p>
      {warnings.filter(Boolean).map((warning) => (
        <Notice key={String(warning)} tone="warning" icon={<TriangleAlert />}>
          {warning}
        </Notice>
      ))}
      {outcome.shownToPlayers ? (
        <ShownToPlayers {...outcome.shownToPlayers} />
      ) : (
        <Comparison changes={outcome.changes} parties={outcome.parties} />
      )}
      <DatedLines title="Meanwhile" lines={meanwhile} />
      <DatedLines title="Left without effect" lines={outcome.flagged} />
      <DatedLines title="Table rolls that would no longer count" lines={outcome.replacedDice} />
      {looksAhead && outcome.effects.length > 0 && (
        <details>
          <summary>Day by day</summary>
          <DatedLines title="As it happens" lines={outcome.effects} />
        </details>
      )}
      <div className="fields">
        <TextInput title={looksAhead ? "Note (optional)" : "Reason (optional)"} value={note} onChange={setNote} />
      </div>
    </FormDialog>
  );
}

export function CascadeDialog({
  stranded,
  answer,
}: {
  stranded: readonly EventView[];
  answer: Answer<true>;
}): ReactNode {
  return (
    <FormDialog
      title="Later entries depend on this"
      description="They would be left with no character, party or day. You will see the whole effect before anything changes."
      verb="Strike these out too"
      submit={() => answer(true)}
    >
      <DatedLines title="What would go with it" lines={stranded} />
    </FormDialog>
  );
}
