import { toast } from "sonner";
import { useCampaign } from "../../campaign/open-campaign.ts";
import { laterDialog } from "../../client/later.tsx";
import type { Prefill } from "../../commands/forms/prefill.ts";
import { useCommandForm } from "../../commands/forms/use-command-form.tsx";
import { useSend } from "../../commands/sending/use-send.tsx";
import { useAsk } from "../../parts/dialog-stack.tsx";
import { useSessionCommands } from "../sessions/use-session-commands.tsx";
import { actionsOnShow } from "./actions-on-show.tsx";
import type { Chosen } from "./suggestion.ts";

const QuickEntry = laterDialog(async () => (await import("./quick-entry.tsx")).QuickEntry);

/** Opens quick entry, perhaps for certain characters or a certain place in the journal. */
export function useQuickEntry(): (prefill?: Prefill) => Promise<void> {
  const { go } = useCampaign();
  const { send, step } = useSend();
  const openForm = useCommandForm();
  const [ask, own] = [useAsk(), useSessionCommands()];
  return async (prefill = {}) => {
    const chosen = await ask<Chosen>((answer) => <QuickEntry prefill={prefill} answer={answer} />);
    if (!chosen) return;
    if ("destination" in chosen) return go(chosen.destination);
    if ("step" in chosen) return step(chosen.step);
    if ("button" in chosen)
      return void actionsOnShow()
        .find(({ title }) => title === chosen.button)
        ?.run();
    // As from the party's menu, with what follows them there.
    const run =
      Object.entries(chosen.prefill).every(([field, value]) => field === "characters" || !value) && own[chosen.type];
    if (run) return void (await run());
    try {
      if (chosen.command) return void (await send(chosen.command));
    } catch (refusal) {
      // The form keeps what was typed, for the GM to mend.
      toast.error((refusal as Error).message, { id: "failure" });
    }
    await openForm(chosen.type, chosen.prefill);
  };
}
