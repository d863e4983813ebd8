import type { Stage } from "@waybread/core";
import type { ReactNode } from "react";
import { SAVE_OPTIONS, type Save } from "../../../commands/hazards/short-form.ts";
import { Choice, Duration, Figure, Flag, type Path, useField, Words } from "../../../features/library/draft-inputs.tsx";
import { HoldsParts } from "../../../features/library/holds-parts.tsx";
import { OutcomeParts } from "../../../features/library/outcome-parts.tsx";
import { type Part, Parts } from "../../../features/library/parts.tsx";
import { Select } from "../../../parts/inputs.tsx";
import { Menu } from "../../../parts/menu.tsx";
import type { TypedHazard } from "./draft.ts";

type Stages = TypedHazard["stages"];

const UNTIL = [
  { value: "hurt", title: "They are wounded" },
  { value: "rested", title: "They have no exhaustion left" },
  { value: "short-rest", title: "They take a short or long rest" },
  { value: "long-rest", title: "They take a long rest" },
];

/** Where a stage leads. */
function Go({ at, title }: { at: Path; title: string }): ReactNode {
  const { value: stages = [] } = useField<TypedHazard["stages"]>(["stages"]);
  const { value = "next", ...field } = useField<string>(at);
  const options = [
    { value: "next", title: "The next stage" },
    { value: "end", title: "The end" },
    ...stages.map(({ key, name }) => ({ value: key, title: `“${name ?? ""}”` })),
  ];
  return <Select title={title} options={options} value={value} {...field} />;
}

/** An outcome that may also leave the stage. */
function StageOutcome({ at, title }: { at: Path; title: string }): ReactNode {
  const inputs = <Go at={[...at, "go"]} title="Then go to" />;
  return (
    <OutcomeParts {...{ at, title }} more={[{ title: "Go to another stage, or end", starts: { go: "end" }, inputs }]} />
  );
}

/** A death save is against the character's own target, so it has no DC. */
export function SaveSelect({ save, onChange }: { save: Save; onChange(save: Save): void }): ReactNode {
  const { dc = 10, bonus, rises } = save;
  const choose = (of = save.of): void => onChange(of === "death" ? { of, bonus } : { of, dc, bonus, rises });
  return <Select title="Save" options={SAVE_OPTIONS} value={save.of} onChange={choose} />;
}

function SaveInputs({ at, repeats }: { at: Path; repeats: boolean }): ReactNode {
  const { value: save = { of: "con" }, onChange } = useField<Save>(at);
  const hasDc = save.of !== "death";
  return (
    <div className="fields save">
      <SaveSelect save={save} onChange={onChange} />
      {hasDc && <Figure at={[...at, "dc"]} title="DC" />}
      {hasDc && (repeats || save.rises !== undefined) && <Figure at={[...at, "rises"]} title="DC rises by" />}
      <Figure at={[...at, "bonus"]} title="Bonus" />
    </div>
  );
}

function Tally({ at, title }: { at: Path; title: string }): ReactNode {
  return (
    <>
      <div className="fields">
        <Figure at={[...at, "count"]} title={title} />
        <Go at={[...at, "go"]} title="Then go to" />
      </div>
      <Flag at={[...at, "inARow"]} title="In a row" />
    </>
  );
}

/** A stage's save, and all that hangs on it. */
function saveParts(at: Path, { save, every }: Stage, usual: Save): Part[] {
  const tally = (field: string, noun: string): Part => ({
    title: `Leave after some ${noun}`,
    starts: { [field]: { count: 2 } },
    isUseless: !save || !every,
    inputs: <Tally at={[...at, field]} title={`Leave after this many ${noun}`} />,
  });
  return [
    {
      title: "A save",
      starts: { save: usual },
      along: ["pass", "fail", "failBy5", "passes", "fails"],
      inputs: (
        <>
          <SaveInputs at={[...at, "save"]} repeats={!!every} />
          <StageOutcome at={[...at, "fail"]} title="On a failure" />
          <StageOutcome at={[...at, "pass"]} title="On a pass" />
        </>
      ),
    },
    tally("passes", "passes"),
    tally("fails", "failures"),
    {
      title: "Worse on a failure by 5",
      starts: { failBy5: {} },
      isUseless: !save,
      inputs: <StageOutcome at={[...at, "failBy5"]} title="On a failure by 5 or more, instead" />,
    },
  ];
}

export function StageCard({ place, usualSave }: { place: number; usualSave: Save }): ReactNode {
  const { value: stages = [], onChange } = useField<Stages>(["stages"]);
  const stage = stages[place] as Stages[number];
  const at: Path = ["stages", place];
  const of = (field: string): Path => [...at, field];
  const others = stages.toSpliced(place, 1);
  const moveTo = (to: number) => (): void => onChange(others.toSpliced(to, 0, stage));
  // A loop with no time in it is a fault of where the stage leads, whether or not it says.
  const loop = useField(of("leadsTo")).fault;

  const parts: Part[] = [
    {
      title: "Lasts for a time",
      starts: { lasts: "1d4 days" },
      inputs: <Duration at={of("lasts")} title="Lasts" night="until night" />,
    },
    { title: "An effect at once", starts: { first: {} }, inputs: <StageOutcome at={of("first")} title="At once" /> },
    { title: "An effect while it lasts", starts: { holds: {} }, inputs: <HoldsParts at={of("holds")} /> },
    { title: "Repeats", starts: { every: "night" }, inputs: <Duration at={of("every")} title="Every" night="night" /> },
    {
      title: "An effect each time",
      starts: { each: {} },
      isUseless: !stage.every,
      inputs: <StageOutcome at={of("each")} title={stage.every ? "Each time, before any save" : "Before any save"} />,
    },
    ...saveParts(at, stage, usualSave),
    {
      title: "Leave at a wound or a rest",
      starts: { until: "hurt" },
      inputs: <Choice at={of("until")} title="Leave when" options={UNTIL} />,
    },
    { title: "Leads somewhere else", starts: { leadsTo: "end" }, inputs: <Go at={of("leadsTo")} title="Leads to" /> },
  ];
  return (
    <section className="panel stage" aria-label={`Stage ${place + 1}`}>
      <div className="part">
        <Words at={of("name")} title={`Stage ${place + 1}`} />
        <Menu
          title={`More for stage ${place + 1}`}
          items={[
            place > 0 && { title: "Move up", run: moveTo(place - 1) },
            place < others.length && { title: "Move down", run: moveTo(place + 1) },
            others.length > 0 && { title: "Remove this stage", run: () => onChange(others) },
          ]}
        />
      </div>
      {loop && !stage.leadsTo && <small className="fault">{loop}</small>}
      <Parts at={at} parts={parts} adds="Add to this stage" />
    </section>
  );
}
