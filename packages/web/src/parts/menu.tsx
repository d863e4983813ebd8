import { ChevronLeft, ChevronRight, Ellipsis } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import { type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { Action } from "./button.tsx";

/** Something to do, or the name of a further list. */
export type MenuItem = Action | { readonly title: string; readonly items: MenuItems };
export type MenuItems = readonly (MenuItem | false | undefined)[];

interface MenuProps {
  readonly title: string;
  /** A function is called only once the menu is open. */
  readonly items: MenuItems | (() => MenuItems);
  readonly className?: string;
  readonly children?: ReactNode;
}

const MOST_ENTRIES = 9;

/** An empty list is left out, a list of one gives way to its item, and whatever there is no room for goes under More. */
function fitted(items: MenuItems, room: number): MenuItem[] {
  const offered = items.flatMap((item): MenuItem[] => {
    if (!item || "run" in item) return item ? [item] : [];
    const inner = fitted(item.items, Number.POSITIVE_INFINITY);
    return inner.length > 1 ? [item] : inner;
  });
  if (offered.length <= room) return offered;
  return [...offered.slice(0, room - 1), { title: "More", items: offered.slice(room - 1) }];
}

/** A further list takes the place of the first, since a phone has no room beside it. */
function Entries({ items, onChoose }: Pick<MenuProps, "items"> & { onChoose(run: () => unknown): void }): ReactNode {
  const [opened, setOpened] = useState<readonly { title: string; items: MenuItems }[]>([]);
  const list = opened.at(-1);
  const shown = list
    ? fitted(list.items, MOST_ENTRIES - 1)
    : fitted(typeof items === "function" ? items() : items, MOST_ENTRIES);
  const show = (lists: typeof opened) => (event: Event) => {
    event.preventDefault();
    const menu = (event.target as HTMLElement).closest("[role=menu]");
    flushSync(() => setOpened(lists));
    menu?.querySelector<HTMLElement>("[role=menuitem]:not(.back)")?.focus();
  };
  return (
    <DropdownMenu.Group key={opened.length}>
      {list && (
        <DropdownMenu.Item className="back" aria-label={`Back from ${list.title}`} onSelect={show(opened.slice(0, -1))}>
          <ChevronLeft /> {list.title}
        </DropdownMenu.Item>
      )}
      {shown.map((item) => (
        <DropdownMenu.Item
          key={item.title}
          onSelect={"run" in item ? () => onChoose(item.run) : show([...opened, item])}
        >
          {item.title} {"items" in item && <ChevronRight />}
        </DropdownMenu.Item>
      ))}
    </DropdownMenu.Group>
  );
}

export function Menu({ title, items, className, children }: MenuProps): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  const hasChosen = useRef(false);
  if (typeof items !== "function" && !items.some(Boolean)) return null;
  // A choice runs with its press, or a quick next press would come before it. The focus goes back to the button
  // first, so that a dialog can return it there.
  function choose(run: () => unknown): void {
    hasChosen.current = true;
    button.current?.focus();
    run();
  }
  function leaveFocusToChoice(event: Event): void {
    if (hasChosen.current) event.preventDefault();
    hasChosen.current = false;
  }
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger
        ref={button}
        className={className ?? (children ? undefined : "quiet icon")}
        aria-label={title}
      >
        {children ?? <Ellipsis />}
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className="panel menu"
          align="end"
          sideOffset={4}
          collisionPadding={8}
          onCloseAutoFocus={leaveFocusToChoice}
        >
          <Entries items={items} onChoose={choose} />
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
