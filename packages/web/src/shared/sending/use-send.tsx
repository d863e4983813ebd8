import type { Outcome } from "@waybread/projections";
import { toast } from "sonner";
import { useCampaign } from "../campaign/open-campaign.ts";
import { useAsk } from "../parts/dialog-stack.tsx";
import { refresh } from "../server/cache.ts";
import { address, campaignPath, Problem, request } from "../server/request.ts";
import { CascadeDialog } from "./cascade-dialog.tsx";
import { type CommandInput, needsPreview, withFaces } from "./command-input.ts";
import { ConsequencesDialog, type Decision } from "./consequences-dialog.tsx";
import { deliver } from "./deliver.ts";
import { DiceDialog, type Rolled } from "./dice-dialog.tsx";
import { PutRightDialog } from "./put-right-dialog.tsx";

export interface Sender {
  /** Resolves with nothing if the GM backs out, and throws a refusal. */
  send(draft: CommandInput, previewFirst?: boolean): Promise<Outcome | undefined>;
  /** The same for a button with no form: a refusal becomes a toast. */
  sendOrToast(draft: CommandInput, previewFirst?: boolean): Promise<Outcome | undefined>;
  /** Brings the page level with a new entry, and offers to undo it. */
  announce(outcome: Outcome, undone?: boolean): Promise<void>;
}

/** The one way in which the page enters a command: preview, table dice, cascade, retry and the toast with Undo. */
export function useSend(): Sender {
  const { campaign } = useCampaign();
  const ask = useAsk();
  const path = `${campaignPath(campaign.id)}/commands`;
  const preview = (body: CommandInput): Promise<Outcome> =>
    request(address(path, { preview: true }), { method: "POST", body });

  async function enter(draft: CommandInput, basis?: string): Promise<Outcome> {
    const outcome = await deliver<Outcome>(address(path, { basis }), draft);
    await announce(outcome, draft.type === "undo");
    return outcome;
  }

  async function confirm(draft: CommandInput, overtaken = false): Promise<Outcome | undefined> {
    const outcome = await preview(draft);
    const decision = await ask<Decision>((answer) => (
      <ConsequencesDialog draft={draft} outcome={outcome} overtaken={overtaken} answer={answer} />
    ));
    if (!decision) return undefined;
    if (decision === "from-today") {
      const adjustment = await ask<CommandInput>((answer) => (
        <PutRightDialog wanted={outcome} preview={preview} answer={answer} />
      ));
      return adjustment && send(adjustment);
    }
    try {
      return await enter(decision, outcome.basis);
    } catch (error) {
      if (error instanceof Problem && error.status === 409) return confirm(decision, true);
      throw error;
    }
  }

  async function send(draft: CommandInput, previewFirst = needsPreview(draft)): Promise<Outcome | undefined> {
    try {
      return await (previewFirst ? confirm(draft) : enter(draft));
    } catch (error) {
      const { dice, stranded } = error instanceof Problem ? error.body : ({} as Problem["body"]);
      if (dice && campaign.me.role === "gm") {
        const rolled = await ask<Rolled[]>((answer) => <DiceDialog dice={dice} answer={answer} />);
        return rolled && send(withFaces(draft, rolled), previewFirst);
      }
      if (stranded && !draft.cascade && campaign.me.role === "gm") {
        const agreed = await ask<true>((answer) => <CascadeDialog stranded={stranded} answer={answer} />);
        return agreed && send({ ...draft, cascade: true }, true);
      }
      throw error;
    }
  }

  function sendOrToast(draft: CommandInput, previewFirst?: boolean): Promise<Outcome | undefined> {
    return send(draft, previewFirst).catch((error: Error) => void toast.error(error.message));
  }

  async function announce(outcome: Outcome, undone = false): Promise<void> {
    await refresh(campaign.id);
    const grave = outcome.changes.filter(({ kind }) => kind === "death" || kind === "revival");
    toast(outcome.sentence, {
      id: "entered",
      description: outcome.stopped ?? grave[0]?.sentence,
      action: {
        label: undone ? "Redo" : "Undo",
        onClick: (event) => {
          // The next toast takes this one's place.
          event.preventDefault();
          void sendOrToast(undone ? { type: "redo" } : { type: "undo", entry: outcome.entry });
        },
      },
    });
  }

  return { send, sendOrToast, announce };
}
