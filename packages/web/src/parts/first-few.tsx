import { type ReactNode, useState } from "react";
import { Button } from "./button.tsx";

interface FirstFewProps<Item> {
  /** Makes it a section, which is left out if it would be empty. */
  readonly title?: string;
  readonly items: readonly Item[];
  readonly few?: number;
  readonly children: (item: Item) => ReactNode;
}

const MORE = 100;

/** The start of a list that may be long, and the rest on request. */
export function FirstFew<Item>({ title, items, few = 8, children }: FirstFewProps<Item>): ReactNode {
  const [shown, setShown] = useState(few);
  const list = (
    <ul className="lines">
      {items.slice(0, shown).map((item, index) => (
        <li key={index}>{children(item)}</li>
      ))}
      {items.length > shown && (
        <li>
          <Button
            className="link"
            title={`Show more (${items.length - shown} left)`}
            run={() => setShown(shown + MORE)}
          />
        </li>
      )}
    </ul>
  );
  if (!title) return list;
  if (items.length === 0) return null;
  return (
    <section>
      <h3 className="subheading">{title}</h3>
      {list}
    </section>
  );
}
