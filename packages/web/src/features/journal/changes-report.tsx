import type { Changes } from "@waybread/projections";
import type { ReactNode } from "react";
import { Comparison } from "../../commands/sending/comparison.tsx";
import { FirstFew } from "../../parts/first-few.tsx";
import { EntryLine } from "./entry-line.tsx";

export function ChangesReport({ changes: { changes, parties, entries } }: { changes: Changes }): ReactNode {
  return (
    <>
      <Comparison changes={changes} parties={parties} />
      <FirstFew title="Entries" items={entries.toReversed()}>
        {(entry) => <EntryLine entry={entry} />}
      </FirstFew>
    </>
  );
}
