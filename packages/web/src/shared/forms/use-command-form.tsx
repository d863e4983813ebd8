import type { CommandType } from "@waybread/core";
import type { EventView } from "@waybread/projections";
import { useAsk } from "../parts/dialog-stack.tsx";
import type { Prefill } from "./prefill.ts";

/** Fetched at once, though nothing waits for them, so that they are here before the first click or a lost connection. */
const dialogs: Promise<typeof import("./dialogs.ts")> = import("./dialogs.ts");

export type OpenForm = (type: CommandType, prefill?: Prefill) => Promise<void>;

/** Opens an action's form. */
export function useCommandForm(): OpenForm {
  const ask = useAsk();
  return async (type, prefill = {}) => {
    const { CommandDialog } = await dialogs;
    await ask(() => <CommandDialog type={type} prefill={prefill} />);
  };
}

export function useAmend(): (event: EventView) => Promise<void> {
  const ask = useAsk();
  return async (event) => {
    const { AmendDialog } = await dialogs;
    await ask(() => <AmendDialog event={event} />);
  };
}
