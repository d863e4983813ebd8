import type { ReactNode } from "react";
import { useKeys } from "../parts/use-keys.ts";
import { usePress } from "../parts/use-press.ts";
import type { CommandInput } from "./command-input.ts";
import { useSend } from "./use-send.tsx";

interface CommandButtonProps {
  readonly command: CommandInput;
  readonly className?: string;
  /** In place of its text, for those who cannot see what it stands beside. */
  readonly label?: string;
  /** A letter that presses it. */
  readonly shortcut?: string;
  readonly children: ReactNode;
}

/** One press, one entry. */
export function CommandButton({ command, className, label, shortcut, children }: CommandButtonProps): ReactNode {
  const { sendOrToast } = useSend();
  const { press, busy } = usePress(() => sendOrToast(command));
  useKeys(shortcut ? { [shortcut]: press } : {});
  return (
    <button
      type="button"
      className={className}
      aria-label={label}
      aria-keyshortcuts={shortcut}
      aria-disabled={busy}
      onClick={press}
    >
      {children}
    </button>
  );
}
