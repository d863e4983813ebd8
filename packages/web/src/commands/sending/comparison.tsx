import { capitalized, listed } from "@waybread/core";
import type { Change, Comparison as Compared } from "@waybread/projections";
import { HeartPulse, Skull } from "lucide-react";
import type { ReactNode } from "react";
import { useDays } from "../../campaign/use-days.ts";
import { FirstFew } from "../../parts/first-few.tsx";
import { unbroken } from "../../parts/wording.ts";

interface DatedLinesProps {
  readonly title: string;
  readonly lines: readonly { day: number; toDay?: number; sentence: string; name?: string; flagged?: string }[];
}

export function DatedLines({ title, lines }: DatedLinesProps): ReactNode {
  const days = useDays();
  return (
    <FirstFew title={title} items={lines}>
      {({ day, toDay = day, name, sentence, flagged }) => (
        <p className="dated">
          <small>{toDay > day ? capitalized(days.span(day, toDay)) : days.title(day)}</small>
          <span>
            {name && <strong>{name} · </strong>}
            {unbroken(sentence)} {flagged && <em>{flagged}</em>}
          </span>
        </p>
      )}
    </FirstFew>
  );
}

function CharacterChange({ change }: { change: Change }): ReactNode {
  const days = change.days.map(({ differences, ...span }) => ({
    ...span,
    sentence: differences.map(({ text }) => text).join(", "),
  }));
  const headline = (
    <>
      {change.kind === "death" && <Skull />}
      {change.kind === "revival" && <HeartPulse />} {unbroken(change.sentence)}
    </>
  );
  if (days.length === 0) return <p className={`change ${change.kind}`}>{headline}</p>;
  return (
    <details className={`change ${change.kind}`}>
      <summary>{headline}</summary>
      <DatedLines title="Day by day" lines={days} />
    </details>
  );
}

/** How two histories differ, gravest first. */
export function Comparison({ changes, parties }: Compared): ReactNode {
  if (changes.length + parties.length === 0) return <p className="soft">No sheet and no party is any different.</p>;
  return (
    <>
      <FirstFew title="Characters" items={changes}>
        {(change) => <CharacterChange change={change} />}
      </FirstFew>
      <FirstFew title="Parties" items={parties}>
        {({ sentence, otherGms }) => (
          <p>
            {sentence} {otherGms.length > 0 && <span className="tag warning">Run by {listed(otherGms)}</span>}
          </p>
        )}
      </FirstFew>
    </>
  );
}
