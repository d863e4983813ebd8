import { useSitting } from "../campaign/sitting.ts";
import { useAsk } from "../parts/dialog-stack.tsx";
import { useSend } from "../sending/use-send.tsx";
import type { Intent } from "./intent.ts";
import type { Pick } from "./palette.tsx";
import { dialogs, useAct } from "./use-act.tsx";

/** Opens quick entry, perhaps for certain characters or a certain place in the journal. */
export function usePalette(): (intent?: Intent) => Promise<void> {
  const { go } = useSitting();
  const { tell } = useSend();
  const act = useAct();
  const ask = useAsk();
  return async (intent = {}) => {
    const { Palette } = await dialogs;
    const pick = await ask<Pick>((answer) => <Palette intent={intent} answer={answer} />);
    if (!pick) return;
    if ("place" in pick) go(pick.place);
    else if ("draft" in pick) await tell(pick.draft);
    else await act(pick.type, pick.intent);
  };
}
