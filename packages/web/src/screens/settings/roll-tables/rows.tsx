import { boundsOf, coverageOf, type RowChance, rowRemarks } from "@waybread/core";
import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Amount, useFaults, useField, Words } from "../../../features/library/draft-inputs.tsx";
import { Button } from "../../../parts/button.tsx";
import { Menu } from "../../../parts/menu.tsx";
import { amount } from "../../../parts/wording.ts";
import type { TypedRow, TypedTable } from "./draft.ts";
import { RowParts } from "./row-parts.tsx";
import { useSeasons, WhenParts } from "./when-parts.tsx";

function withRow(rows: readonly TypedRow[], row: Partial<TypedRow>, place: number): TypedRow[] {
  return rows.toSpliced(place, 0, { ...row, key: 1 + Math.max(...rows.map(({ key }) => key)) });
}

function GridRow({ place, odds }: { place: number; odds: RowChance | undefined }): ReactNode {
  const { value: rows = [], onChange } = useField<TypedRow[]>(["rows"]);
  const [row, at] = [rows[place] as TypedRow, ["rows", place]];
  const [isOpen, setOpen] = useState(false);
  const others = rows.toSpliced(place, 1);
  const moveTo = (to: number) => (): void => onChange(others.toSpliced(to, 0, row));
  const isFaulty = useFaults(at).some((field) => field !== "range" && field !== "say");
  const remarks = rowRemarks(row);
  return (
    <li className="roll-row" aria-label={`Row ${place + 1}`}>
      <Amount at={[...at, "range"]} title="Roll" />
      <Words at={[...at, "say"]} title="Result" />
      <span className={odds?.chance === 0 ? "fault" : "soft"}>
        {odds && `${amount(Number((100 * odds.chance).toPrecision(odds.chance < 1 ? 2 : 3)))}%`}
      </span>
      <Menu
        title={`More for row ${place + 1}`}
        items={[
          { title: isOpen ? "Fold it away" : "When, and what it does…", run: () => setOpen(!isOpen) },
          { title: "Copy", run: () => onChange(withRow(rows, row, place + 1)) },
          place > 0 && { title: "Move up", run: moveTo(place - 1) },
          place < others.length && { title: "Move down", run: moveTo(place + 1) },
          others.length > 0 && { title: "Remove this row", run: () => onChange(others) },
        ]}
      />
      {odds?.overlap && <small className="fault">An earlier row takes {odds.overlap}.</small>}
      {remarks && <Button title={remarks} className="link" aria-expanded={isOpen} run={() => setOpen(!isOpen)} />}
      {(isOpen || isFaulty) && (
        <div className="part-group">
          <WhenParts at={[...at, "when"]} />
          <RowParts at={at} />
        </div>
      )}
    </li>
  );
}

/** A grid of rows, each with its chance. */
export function Rows(): ReactNode {
  const { value: rows = [], onChange } = useField<TypedRow[]>(["rows"]);
  const { value: roll } = useField<TypedTable["roll"]>(["roll"]);
  const coverage = coverageOf({ roll, rows }, useSeasons());
  const { range, when } = rows.at(-1) ?? {};
  const next = boundsOf(range)[1] + 1;
  const add = (): void =>
    onChange(withRow(rows, { range: Number.isFinite(next) ? next : undefined, when }, rows.length));
  return (
    <section className="panel stack" aria-label="Rows">
      <div className="roll-row subheading" aria-hidden>
        <span>Roll</span>
        <span>Result</span>
        <span>Chance</span>
      </div>
      <ol>
        {rows.map(({ key }, place) => (
          <GridRow key={key} place={place} odds={coverage?.rows[place]} />
        ))}
      </ol>
      <Button icon={<Plus />} title="Add a row" run={add} />
      <small>
        Dice in braces are rolled, as in “{"{2d4}"} wolves”. A row's ⋯ menu says when it comes, and what it does.
      </small>
      {!!coverage?.gaps.length && (
        <p className="notice warning" role="status">
          Nothing happens on {coverage.gaps.join("; on ")}.
        </p>
      )}
    </section>
  );
}
