import { Ellipsis } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import { type ReactNode, useRef } from "react";

export interface MenuItem {
  readonly title: string;
  readonly run: () => unknown;
}

interface MenuProps {
  readonly title: string;
  readonly items: readonly (MenuItem | false | undefined)[];
  readonly children?: ReactNode;
}

export function Menu({ title, items, children }: MenuProps): ReactNode {
  const chosen = useRef<MenuItem>(undefined);
  const offered = items.filter((item) => !!item);
  if (offered.length === 0) return null;
  // The choice runs once the focus is back on the button, so that a dialog can return it there.
  function runChosen(): void {
    if (chosen.current) queueMicrotask(chosen.current.run);
    chosen.current = undefined;
  }
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger className={children ? undefined : "quiet icon"} aria-label={title}>
        {children ?? <Ellipsis />}
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className="menu" align="end" sideOffset={4} onCloseAutoFocus={runChosen}>
          {offered.map((item) => (
            <DropdownMenu.Item
              key={item.title}
              onSelect={() => {
                chosen.current = item;
              }}
            >
              {item.title}
            </DropdownMenu.Item>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
