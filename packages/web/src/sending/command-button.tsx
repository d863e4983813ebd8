import { type ReactNode, useState } from "react";
import type { Draft } from "./draft.ts";
import { useSend } from "./use-send.tsx";

interface CommandButtonProps {
  readonly command: Draft;
  readonly className?: string;
  readonly children: ReactNode;
}

/** One click, one entry. Further clicks count for nothing until the page shows the first. */
export function CommandButton({ command, className, children }: CommandButtonProps): ReactNode {
  const { tell } = useSend();
  const [busy, setBusy] = useState(false);
  async function run(): Promise<void> {
    setBusy(true);
    await tell(command);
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
