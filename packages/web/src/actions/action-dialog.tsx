import type { CommandType } from "@waybread/core";
import { type ReactNode, useState } from "react";
import { nameIn, useSitting } from "../campaign/sitting.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Segments } from "../parts/segments.tsx";
import { ActionForm } from "./action-form.tsx";
import { actionOf, prefersPlainPoison } from "./catalogue.ts";
import type { Intent } from "./intent.ts";
import { PlainPoisonForm } from "./plain-poison-form.tsx";

const POISONS = [
  { value: true, title: "Damage and a duration" },
  { value: false, title: "Round by round" },
];

export function ActionDialog({ type, intent }: { type: CommandType; intent: Intent }): ReactNode {
  const { campaign, pastDay, party, parties } = useSitting();
  const twoPoisons = type === "poison" && prefersPlainPoison(campaign);
  const [plain, setPlain] = useState(twoPoisons);
  const action = actionOf(campaign, type);
  if (!action) return null;

  const partyId = intent.party ?? party?.id;
  const forParty = partyId && action.accepts.has("party") && !action.accepts.has("characters") && parties.length > 1;
  const title = forParty && type !== "add-character" ? `${action.title}: ${nameIn(parties, partyId)}` : action.title;
  const when = intent.before ? " It goes just before the line that you chose." : pastDay ? ` On day ${pastDay}.` : "";
  return (
    <Dialog
      title={title}
      description={`${plain ? "Take damage, be poisoned for a time, or both" : action.description}.${when}`}
    >
      {twoPoisons && <Segments title="Kind of poison" options={POISONS} value={plain} onChange={setPlain} />}
      {plain ? <PlainPoisonForm intent={intent} /> : <ActionForm action={action} intent={intent} />}
    </Dialog>
  );
}
