import type { CommandType } from "@waybread/core";
import { type ReactNode, useState } from "react";
import { nameIn, useCampaign } from "../campaign/open-campaign.ts";
import { useDays } from "../campaign/use-days.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Segments } from "../parts/segments.tsx";
import { CommandForm } from "./command-form.tsx";
import { offeredCommand, prefersPlainPoison } from "./offered-commands.ts";
import { PlainPoisonForm } from "./plain-poison-form.tsx";
import type { Prefill } from "./prefill.ts";

const POISONS = [
  { value: true, title: "Damage and a duration" },
  { value: false, title: "Round by round" },
];

export function CommandDialog({ type, prefill }: { type: CommandType; prefill: Prefill }): ReactNode {
  const { campaign, pastDay, party, parties } = useCampaign();
  const days = useDays();
  const twoPoisons = type === "poison" && prefersPlainPoison(campaign);
  const [plain, setPlain] = useState(twoPoisons);
  const action = offeredCommand(campaign, type);
  if (!action) return null;

  const partyId = prefill.party ?? party?.id;
  const forParty = partyId && action.accepts.has("party") && !action.accepts.has("characters") && parties.length > 1;
  const title = forParty && type !== "add-character" ? `${action.title}: ${nameIn(parties, partyId)}` : action.title;
  const when = prefill.before
    ? " It goes just before the line that you chose."
    : pastDay
      ? ` On ${days.text(pastDay)}.`
      : "";
  return (
    <Dialog
      title={title}
      description={`${plain ? "Take damage, be poisoned for a time, or both" : action.description}.${when}`}
    >
      {twoPoisons && <Segments title="Kind of poison" options={POISONS} value={plain} onChange={setPlain} />}
      {plain ? <PlainPoisonForm prefill={prefill} /> : <CommandForm action={action} prefill={prefill} />}
    </Dialog>
  );
}
