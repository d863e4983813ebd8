// The buttons and menu items that quick entry can press by their titles.
import { type ReactNode, useEffect } from "react";
import { type Action, Button } from "../../parts/button.tsx";
import { usePress } from "../../parts/use-press.ts";

const onShow = new Set<Action>();

export function actionsOnShow(): Action[] {
  return [...onShow];
}

/** Offers it to quick entry for as long as the component is on the page. */
export function useActionOnShow(action: Action | false): void {
  useEffect(() => {
    if (!action) return;
    onShow.add(action);
    return () => void onShow.delete(action);
  });
}

/** A button that is more than a command, or less. */
export function ActionButton({ title, run, className }: Action & { className?: string }): ReactNode {
  const { press, busy } = usePress(run);
  useActionOnShow({ title, run: press });
  return <Button title={title} className={className} aria-disabled={busy} run={press} />;
}
