import { useEffect } from "react";
import { tinykeys } from "tinykeys";

/** Keys for the whole page, by tinykeys' names for them. In a dialog, a menu or text, they are left alone. */
export function useKeys(keys: Readonly<Record<string, () => unknown>>): void {
  useEffect(() => {
    const instead = (run: () => unknown) => (event: KeyboardEvent) => {
      event.preventDefault();
      run();
    };
    return tinykeys(window, Object.fromEntries(Object.entries(keys).map(([key, run]) => [key, instead(run)])), {
      ignore: ({ repeat, target }) =>
        repeat ||
        !!document.querySelector("[role=dialog], [role=menu]") ||
        (target as Element).matches("textarea, select, input:not([type=checkbox], [type=radio], [type=range])"),
    });
  });
}
