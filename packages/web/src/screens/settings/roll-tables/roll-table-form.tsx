import "./roll-tables.css";
import { capitalized, type RollTable, rollTableKind, tryRollTable, wheresIn, whereText } from "@waybread/core";
import { Dices } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLibrary } from "../../../commands/library/use-library.ts";
import { Amount, Flag, useField } from "../../../features/library/draft-inputs.tsx";
import type { KindForm } from "../../../features/library/kind-form.ts";
import { Button } from "../../../parts/button.tsx";
import { Select, TextInput } from "../../../parts/inputs.tsx";
import { draftOf, type TypedTable, tableOf } from "./draft.ts";
import { Rows } from "./rows.tsx";
import { useSeasons, WhenParts } from "./when-parts.tsx";

const BY_THE_CLOCK = "2 turns";
const TIMES = [
  { value: "dawn", title: "Every dawn" },
  { value: "night", title: "Every night" },
  { value: BY_THE_CLOCK, title: "By the clock" },
];

function Fields(): ReactNode {
  const { value: every, onChange, fault } = useField<string>(["every"]);
  const isByTheClock = every !== undefined && every !== "dawn" && every !== "night";
  return (
    <>
      <Amount at={["roll"]} title="Dice" help="Such as 1d6, 2d6 or d66" />
      <Select
        title="Rolled"
        blank="When you ask"
        options={TIMES}
        value={isByTheClock ? BY_THE_CLOCK : every}
        onChange={onChange}
      />
      {isByTheClock && (
        <TextInput
          title="Every"
          help="Under an hour counts only in a delve"
          fault={fault}
          value={every}
          onChange={(typed = "") => onChange(typed)}
        />
      )}
      {every === "dawn" && (
        <Flag
          at={["shared"]}
          title="One for the whole world"
          help="As for weather: every party gets the same on the same day"
        />
      )}
      <Flag at={["secret"]} title="Secret" help="Players see neither the roll nor its result" />
      <div className="group part-inputs">
        <WhenParts at={["when"]} />
      </div>
    </>
  );
}

const TRIES = 20;

/** Tries a table, and stores nothing. */
function Trial({ thing: table }: { thing: RollTable }): ReactNode {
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
      <Button icon={<Dices />} title={`Roll ${TRIES} times`} run={roll} />
      <ol aria-live="polite">
        {results.map((line, place) => (
          <li key={place}>{line}</li>
        ))}
      </ol>
    </>
  );
}

export const ROLL_TABLE_FORM: KindForm<RollTable, TypedTable> = {
  kind: rollTableKind,
  intro:
    "Weather, wandering monsters and whatever else you roll for: when you ask, or as time passes. Paste one from a book, or use a starter.",
  onEditing: "No past day changes.",
  start: { roll: "1d6", rows: [{ key: 0, range: 1 }] },
  isPasted: true,
  draftOf,
  thingOf: tableOf,
  Fields,
  Panels: Rows,
  Account: Trial,
};
