import { counted } from "@waybread/core";
import type { PartyView, Sheet } from "@waybread/projections";
import { Hourglass, Swords, Wind } from "lucide-react";
import type { ReactNode } from "react";
import { useCampaign } from "../../shared/campaign/open-campaign.ts";
import { useCommandForm } from "../../shared/forms/use-command-form.tsx";
import { amount, listed } from "../../shared/parts/wording.ts";
import { CommandButton } from "../../shared/sending/command-button.tsx";

/** When breath or poison is running, time goes by in rounds. */
export function Emergency({ party, members }: { party: PartyView; members: readonly Sheet[] }): ReactNode {
  const { runsGame } = useCampaign();
  const openForm = useCommandForm();
  const suffering = (kind: string): Sheet[] =>
    members.filter(({ running, condition }) => condition !== "dead" && running.some((each) => each.kind === kind));
  const [breathless, poisoned] = [suffering("breath"), suffering("poison")];
  const names = (sheets: readonly Sheet[]): string =>
    sheets.length > 4 ? counted(sheets.length, "character") : listed(sheets.map(({ name }) => name));
  const round = { type: "pass-rounds", party: party.id, rounds: 1 } as const;
  return (
    <>
      {breathless.length + poisoned.length > 0 && (
        <div className="notice danger">
          <Hourglass />
          <p>
            <strong>Every round counts.</strong> {breathless.length > 0 && `Without air: ${names(breathless)}. `}
            {poisoned.length > 0 && `Poison at work: ${names(poisoned)}.`}
          </p>
          {runsGame && (
            <>
              <CommandButton className="primary" command={round}>
                Next round
              </CommandButton>
              <button type="button" onClick={() => openForm("pass-rounds", { rounds: 5 })}>
                Several rounds…
              </button>
              {breathless.length > 1 && (
                <CommandButton command={{ type: "regain-breath", characters: breathless.map(({ id }) => id) }}>
                  All reach air
                </CommandButton>
              )}
            </>
          )}
        </div>
      )}
      {party.airHours !== null && (
        <div className="notice warning">
          <Wind /> <p>Sealed in, with air for {amount(party.airHours)} hours.</p>
          {runsGame && (
            <>
              <CommandButton command={{ type: "pass-hours", party: party.id, hours: 1 }}>Next hour</CommandButton>
              <CommandButton command={{ type: "unseal", party: party.id }}>Unseal</CommandButton>
            </>
          )}
        </div>
      )}
      {party.inEncounter && (
        <div className="notice">
          <Swords /> <p>An encounter is under way.</p>
          {runsGame && (
            <CommandButton command={{ type: "end-encounter", party: party.id }}>End the encounter</CommandButton>
          )}
        </div>
      )}
    </>
  );
}
