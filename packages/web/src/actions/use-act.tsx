import type { CommandType } from "@waybread/core";
import type { EventView } from "@waybread/projections";
import { useAsk } from "../parts/dialog-stack.tsx";
import type { Intent } from "./intent.ts";

/** Fetched at once, though nothing waits for them, so that they are here before the first click or a lost connection. */
export const dialogs: Promise<typeof import("./dialogs.ts")> = import("./dialogs.ts");

export type Act = (type: CommandType, intent?: Intent) => Promise<void>;

/** Opens an action's form. */
export function useAct(): Act {
  const ask = useAsk();
  return async (type, intent = {}) => {
    const { ActionDialog } = await dialogs;
    await ask(() => <ActionDialog type={type} intent={intent} />);
  };
}

export function useAmend(): (event: EventView) => Promise<void> {
  const ask = useAsk();
  return async (event) => {
    const { AmendDialog } = await dialogs;
    await ask(() => <AmendDialog event={event} />);
  };
}
