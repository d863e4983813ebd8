import { LIMITS } from "@waybread/core";
import type { SessionView } from "@waybread/projections";
import type { ReactNode } from "react";
import { DayInput } from "../../campaign/day-input.tsx";
import { optionsOf, useCampaign } from "../../campaign/open-campaign.ts";
import { realToday } from "../../campaign/session-words.ts";
import { useSend } from "../../commands/sending/use-send.tsx";
import { FormDialog } from "../../parts/dialog.tsx";
import { useFields } from "../../parts/fields.ts";
import { NumberInput, Select, TextInput } from "../../parts/inputs.tsx";

interface Fields {
  readonly party?: string;
  readonly title?: string | null;
  readonly gm?: string;
  readonly playedOn?: string;
  readonly number?: number;
  readonly day?: number;
  readonly toDay?: number;
}

type Props = { readonly party?: string; readonly afterwards?: boolean; readonly session?: SessionView };

/** Starts a session now; or `afterwards`, marks one that has been played; or edits a `session`. */
export function SessionDialog({ session, party = session?.party, afterwards }: Props): ReactNode {
  const { campaign, parties } = useCampaign();
  const { send } = useSend();
  const offered = parties.filter((each) => afterwards || (each.characters.length > 0 && !each.session)).reverse();
  const daysOf = (id: string | undefined): Fields => {
    const chosen = parties.find((each) => each.id === id);
    return { party: id, ...(afterwards && { day: chosen?.startDay, toDay: chosen?.day }) };
  };
  const [fields, field, setFields] = useFields<Fields>(
    session ? { ...session, toDay: undefined } : { ...daysOf(party ?? offered[0]?.id), playedOn: realToday() },
  );
  function submit(): Promise<boolean> {
    const { title = null, gm = null, playedOn, number = null } = fields;
    // A number that was left alone goes on following the sessions before it.
    const changes = { title, gm, playedOn, ...(number !== session?.number && { number }) };
    const amend = session && ({ type: "amend", event: session.event, with: changes } as const);
    // It changes no sheet, so there is nothing to preview.
    return send(amend ?? { type: "start-session", ...fields }, false);
  }
  const [title, verb] = afterwards
    ? ["Mark a session that has been played", "Mark it"]
    : ["Start a session", "Start session"];
  return (
    <FormDialog
      title={session ? `Edit session ${session.number}` : title}
      description={session && "To move or undo its start or end, use their lines in the journal."}
      verb={session ? "Save" : verb}
      submit={submit}
    >
      <div className="fields">
        <TextInput title="Title (optional)" maxLength={LIMITS.nameLength} {...field("title")} />
        {!party && (
          <Select
            title="Party"
            options={optionsOf(offered)}
            value={fields.party}
            onChange={(id) => setFields({ ...fields, ...daysOf(id) })}
          />
        )}
      </div>
      {afterwards && (
        <div className="fields">
          <DayInput title="From day" required {...field("day")} />
          <DayInput title="To day" required min={fields.day} {...field("toDay")} />
        </div>
      )}
      <details open={afterwards || !!session}>
        <summary>GM, date and number</summary>
        <div className="fields">
          <TextInput title="GM" placeholder={campaign.me.name} maxLength={LIMITS.nameLength} {...field("gm")} />
          <TextInput title="Played on" type="date" required {...field("playedOn")} />
          <NumberInput title="Number" placeholder="The next" min={0} {...field("number")} />
        </div>
      </details>
    </FormDialog>
  );
}
