import type { Reading } from "@waybread/service/files/queries.ts";
import { type ReactNode, useState } from "react";
import { Select } from "../../parts/inputs.tsx";

interface ColumnsProps {
  readonly reading: Reading;
  readonly open: boolean;
  readonly onChoose: (fieldByHeader: Record<string, string>) => void;
}

export function Columns({ reading: { columns, fields }, open, onChoose }: ColumnsProps): ReactNode {
  const [hasChosen, setHasChosen] = useState(false);
  const leftOut = columns.filter(({ field }) => !field).length;
  if (columns.length === 0) return null;
  return (
    <details open={open || hasChosen}>
      <summary>What each column holds{leftOut > 0 && ` (${leftOut} left out)`}</summary>
      <div className="fields filters">
        {columns.map(({ header, field }) => (
          <Select
            key={header}
            title={header}
            blank="Leave it out"
            options={fields.map(({ field: value, title }) => ({ value, title }))}
            value={field ?? undefined}
            onChange={(chosen) => {
              setHasChosen(true);
              onChoose({ [header]: chosen ?? "ignore" });
            }}
          />
        ))}
      </div>
    </details>
  );
}
