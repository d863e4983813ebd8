import { capitalized, type RollTable, rollTableKind, tryRollTable, wheresIn, whereText } from "@waybread/core";
import { Dices } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLibrary } from "../../../commands/library/use-library.ts";
import { Select } from "../../../parts/inputs.tsx";
import { useSeasons } from "./when-parts.tsx";

const TRIES = 20;

/** Tries a table, and stores nothing. */
export function Trial({ thing: table }: { thing: RollTable }): ReactNode {
  const wheres = wheresIn(table, useSeasons());
  const others = useLibrary("roll-table").data?.definitions ?? [];
  const [chosen = 0, choose] = useState<number | undefined>();
  const [results, setResults] = useState<readonly string[]>([]);
  const die = (_: string, sides: number): number => 1 + Math.floor(Math.random() * sides);
  const roll = (): void =>
    setResults(Array.from({ length: TRIES }, () => tryRollTable(table, others, wheres[chosen] ?? {}, die)));
  const options = wheres.map((where, value) => ({ value, title: capitalized(whereText(where)) || "Anywhere else" }));
  return (
    <>
      <p>{rollTableKind.summary(table)}</p>
      {wheres.length > 1 && <Select title="Try it" options={options} value={chosen} onChange={choose} />}
      <button type="button" onClick={roll}>
        <Dices /> Roll {TRIES} times
      </button>
      <ol aria-live="polite">
        {results.map((line, place) => (
          <li key={place}>{line}</li>
        ))}
      </ol>
    </>
  );
}
