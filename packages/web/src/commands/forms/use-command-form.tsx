import type { CommandType } from "@waybread/core";
import { laterDialog } from "../../client/later.tsx";
import { useAsk } from "../../parts/dialog-stack.tsx";
import type { Prefill } from "./prefill.ts";

const CommandDialog = laterDialog(async () => (await import("./command-dialog.tsx")).CommandDialog);

/** Opens an action's form. */
export function useCommandForm(): (type: CommandType, prefill?: Prefill) => Promise<void> {
  const ask = useAsk();
  return (type, prefill = {}) => ask<undefined>(() => <CommandDialog type={type} prefill={prefill} />);
}
