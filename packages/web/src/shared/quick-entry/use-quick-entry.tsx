import { useCampaign } from "../campaign/open-campaign.ts";
import type { Prefill } from "../forms/prefill.ts";
import { useCommandForm } from "../forms/use-command-form.tsx";
import { useAsk } from "../parts/dialog-stack.tsx";
import { useSend } from "../sending/use-send.tsx";
import { type Chosen, QuickEntry } from "./quick-entry.tsx";

/** Opens quick entry, perhaps for certain characters or a certain place in the journal. */
export function useQuickEntry(): (prefill?: Prefill) => Promise<void> {
  const { go } = useCampaign();
  const { sendOrToast } = useSend();
  const openForm = useCommandForm();
  const ask = useAsk();
  return async (prefill = {}) => {
    const pick = await ask<Chosen>((answer) => <QuickEntry prefill={prefill} answer={answer} />);
    if (!pick) return;
    if ("place" in pick) go(pick.place);
    else if ("draft" in pick) await sendOrToast(pick.draft);
    else await openForm(pick.type, pick.prefill);
  };
}
