import { type Meter, MOST_MARKS, meterKind } from "@waybread/core";
import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { Amount, Figure, type Path, useField, Words } from "../../../features/library/draft-inputs.tsx";
import { HoldsParts } from "../../../features/library/holds-parts.tsx";
import type { Draft, KindForm } from "../../../features/library/kind-form.ts";
import { OutcomeParts } from "../../../features/library/outcome-parts.tsx";
import { type Part, Parts } from "../../../features/library/parts.tsx";
import { Button, IconButton } from "../../../parts/button.tsx";
import { FieldGroup } from "../../../parts/inputs.tsx";

/** A mark has a key while it is edited, so that removing one leaves the others' boxes as they were. */
type TypedMark = Partial<NonNullable<Meter["marks"]>[number]> & { readonly key: number };
type TypedMeter = Draft & Partial<Omit<Meter, "marks">> & { readonly marks: readonly TypedMark[] };

function Fields(): ReactNode {
  return (
    <>
      <Figure at={["min"]} title="From" />
      <Figure at={["max"]} title="To" />
      <Figure at={["start"]} title="Starts at" />
      <FieldGroup title="Added at each day's end" help="Such as 2, -1 or 1d4">
        <Amount at={["daily", "night"]} title="A night" />
        <Amount at={["daily", "haven"]} title="Or in a haven" />
        <Amount at={["daily", "hungry"]} title="If hungry" />
        <Amount at={["daily", "thirsty"]} title="If thirsty" />
      </FieldGroup>
    </>
  );
}

function MarkCard({ place, onRemove }: { place: number; onRemove(): void }): ReactNode {
  const of = (field: string): Path => ["marks", place, field];
  const parts: Part[] = [
    { title: "An effect while it lasts", starts: { holds: {} }, inputs: <HoldsParts at={of("holds")} /> },
    {
      title: "An effect on reaching it",
      starts: { first: {} },
      inputs: <OutcomeParts at={of("first")} title="On reaching it" isOfMeter />,
    },
  ];
  return (
    <section className="panel stage" aria-label={`Mark ${place + 1}`}>
      <div className="part">
        <div className="fields">
          <Figure at={of("at")} title="At" />
          <Words at={of("name")} title="Called" />
        </div>
        <IconButton icon={<X />} title={`Remove mark ${place + 1}`} run={onRemove} />
      </div>
      <Parts at={["marks", place]} parts={parts} adds="Add to this mark" />
    </section>
  );
}

function Panels(): ReactNode {
  const { value: marks = [], onChange } = useField<readonly TypedMark[]>(["marks"]);
  return (
    <>
      {marks.map(({ key }, place) => (
        <MarkCard key={key} place={place} onRemove={() => onChange(marks.toSpliced(place, 1))} />
      ))}
      {marks.length < MOST_MARKS && (
        <Button icon={<Plus />} title="Add a mark" run={() => onChange([...marks, { key: Date.now() }])} />
      )}
    </>
  );
}

function Account({ thing }: { thing: Meter }): ReactNode {
  return meterKind.details?.(thing).map(([heading, text]) => (
    <p key={heading}>
      <b>{heading}.</b> {text}
    </p>
  ));
}

export const METER_FORM: KindForm<Meter, TypedMeter> = {
  kind: meterKind,
  intro: (
    <>
      Numbers of your own that every character has, such as stress. Move one with <b>Adjust</b>, or from a hazard or a
      roll table.
    </>
  ),
  onEditing: "Everyone keeps their value, within the new range. Past days stay as they were.",
  start: { min: 0, max: 10, start: 0, marks: [] },
  draftOf: ({ marks = [], ...meter }) => ({ ...meter, marks: marks.map((mark, key) => ({ ...mark, key })) }),
  thingOf: ({ marks, ...meter }) => ({
    ...meter,
    marks: marks.length > 0 ? marks.map(({ key, ...mark }) => mark) : undefined,
  }),
  Fields,
  Panels,
  Account,
};
