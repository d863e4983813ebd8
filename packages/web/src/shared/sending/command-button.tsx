import { type ReactNode, useState } from "react";
import type { CommandInput } from "./command-input.ts";
import { useSend } from "./use-send.tsx";

interface CommandButtonProps {
  readonly command: CommandInput;
  readonly className?: string;
  readonly children: ReactNode;
}

/** One click, one entry. Further clicks count for nothing until the page shows the first. */
export function CommandButton({ command, className, children }: CommandButtonProps): ReactNode {
  const { sendOrToast } = useSend();
  const [busy, setBusy] = useState(false);
  async function run(): Promise<void> {
    setBusy(true);
    await sendOrToast(command);
    setBusy(false);
  }
  return (
    <button
      type="button"
      className={className}
      aria-disabled={busy}
      onClick={({ detail: clicks }) => busy || clicks > 1 || run()}
    >
      {children}
    </button>
  );
}
