import type { ReactNode } from "react";

interface TableProps {
  readonly title: string;
  readonly columns: readonly string[];
  /** The first cell of each heads its row. */
  readonly rows: readonly { readonly key: string; readonly cells: readonly ReactNode[] }[];
}

/** A table that scrolls sideways where it has no room. */
export function Table({ title, columns, rows }: TableProps): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section className="scrolls" tabIndex={0} aria-label={title}>
      <table className="listing">
        <thead>
          <tr>
            {columns.map((column, place) => (
              <th key={place}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ key, cells: [heading, ...cells] }) => (
            <tr key={key}>
              <th scope="row">{heading}</th>
              {cells.map((cell, place) => (
                <td key={place}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
