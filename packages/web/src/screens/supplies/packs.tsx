import { amountText, commas, counted, PROVISIONS, type Values, weightText } from "@waybread/core";
import type { PartyView } from "@waybread/projections";
import type { ReactNode } from "react";
import { useCampaign, useRead } from "../../campaign/open-campaign.ts";
import { useDays } from "../../campaign/use-days.ts";
import { useCommandForm } from "../../commands/forms/use-command-form.tsx";
import { CommandButton } from "../../commands/sending/command-button.tsx";
import { useSend } from "../../commands/sending/use-send.tsx";
import { Story } from "../../features/journal/day-link.tsx";
import { ActionButton } from "../../features/quick-entry/actions-on-show.tsx";
import { Button } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { useAsk } from "../../parts/dialog-stack.tsx";
import { Menu } from "../../parts/menu.tsx";
import { Loaded } from "../../parts/states.tsx";
import { amount, label } from "../../parts/wording.ts";

interface Line {
  readonly supply: string;
  readonly name: string;
  readonly held: string;
  readonly remarks: string;
  readonly daysLeft: number | null;
  /** What `set-supplies` takes to stop counting it. */
  readonly uncounted: Values;
}

function useLines({ supplies, daysLeft, capacityPints, perishable, itemKinds }: PartyView): Line[] {
  const { rules } = useCampaign().campaign;
  const days = useDays();
  const remarks = {
    food: perishable.map(
      ({ pounds, lastDay }) => `${amountText(pounds, "food", rules)} spoils after ${days.text(lastDay)}`,
    ),
    water: capacityPints === null ? [] : [`room for ${amountText(capacityPints, "water", rules)}`],
  };
  const provisions = PROVISIONS.flatMap((supply): Line | [] => {
    const measure = supply === "food" ? "pounds" : "pints";
    const carried = supplies[measure];
    if (carried === null) return [];
    const [name, held, uncounted] = [label(supply), amountText(carried, supply, rules), { [measure]: null }];
    return { supply, name, held, remarks: commas(...remarks[supply]), daysLeft: daysLeft[supply], uncounted };
  });
  const items = itemKinds.flatMap(({ id, name, count, daysLeft }): Line | [] =>
    count === null
      ? []
      : { supply: id, name, held: amount(count), remarks: "", daysLeft, uncounted: { items: { [id]: null } } },
  );
  return [...provisions, ...items];
}

function SupplyWhyDialog({ party, supply, name }: { party: string; supply: string; name: string }): ReactNode {
  const why = useRead("whySupply", { id: party, supply, day: useCampaign().pastDay });
  return (
    <Dialog wide title={name} description="What has added to it and taken from it, newest first.">
      <Loaded to={why}>
        {({ sentence, steps }) => (
          <>
            <p className="lead sum">{sentence}</p>
            <Story lines={steps} party={party} />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

/** All that is counted, how long it lasts, and what it weighs. */
export function Packs({ party }: { party: PartyView }): ReactNode {
  const { campaign, runsGame, pastDay } = useCampaign();
  const [ask, openForm, { sends }] = [useAsk(), useCommandForm(), useSend()];
  const lines = useLines(party);
  const at = { party: party.id, day: pastDay };
  if (lines.length === 0) return null;
  return (
    <section className="panel stack" aria-label="In the packs">
      <div className="row spread">
        <h2>In the packs</h2>
        <span className="soft">They weigh {weightText(party.weightPounds, campaign.rules)}</span>
      </div>
      <table className="listing">
        <tbody>
          {lines.map(({ supply, name, held, remarks, daysLeft, uncounted }) => (
            <tr key={supply}>
              <th scope="row">{name}</th>
              <td>
                <Button
                  title={held}
                  className="link"
                  hint={`${name}: why?`}
                  run={() => ask(() => <SupplyWhyDialog party={party.id} {...{ supply, name }} />)}
                />{" "}
                <small>{remarks}</small>
              </td>
              <td>{daysLeft !== null && counted(daysLeft, "day")}</td>
              {runsGame && (
                <td>
                  <Menu
                    title={`More for ${name}`}
                    items={[sends("Stop counting it", { type: "set-supplies", ...at, ...uncounted })]}
                  />
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      {runsGame && (
        <div className="row">
          <Button title="Pack for a journey…" run={() => openForm("pack")} />
          {party.capacityPints !== null && (
            <CommandButton command={{ type: "refill", ...at }}>Refill water</CommandButton>
          )}
          <ActionButton title="Count something else…" run={() => openForm("define-item")} />
        </div>
      )}
    </section>
  );
}
