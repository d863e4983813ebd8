import { deadEnds, HAZARD_LIMITS, type Hazard, hazardKind, type Library } from "@waybread/core";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useCampaign } from "../../../campaign/open-campaign.ts";
import { usualSave } from "../../../commands/hazards/short-form.ts";
import { Choice, Flag, useField } from "../../../features/library/draft-inputs.tsx";
import type { KindForm } from "../../../features/library/kind-form.ts";
import { Button } from "../../../parts/button.tsx";
import { Diagram } from "./diagram.tsx";
import { draftOf, hazardOf, type TypedHazard } from "./draft.ts";
import { KIND_HELP, KINDS, NewHazardDialog } from "./new-hazard-dialog.tsx";
import { Odds } from "./odds.tsx";
import { StageCard } from "./stage-card.tsx";

function Fields(): ReactNode {
  const { value: kind = "poison" } = useField<Hazard["kind"]>(["kind"]);
  return (
    <>
      <Choice at={["kind"]} title="Kind" options={KINDS} help={KIND_HELP[kind]} />
      {kind !== "poison" && <Flag at={["stacks"]} title="Someone can have it twice over" />}
    </>
  );
}

function Panels({ library }: { library: Library<Hazard> }): ReactNode {
  const { value: stages = [], onChange } = useField<TypedHazard["stages"]>(["stages"]);
  const add = (): void => onChange([...stages, { name: `stage ${stages.length + 1}`, key: `#${Date.now()}` }]);
  return (
    <>
      {stages.map(({ key }, place) => (
        <StageCard key={key} place={place} usualSave={usualSave(library.definitions)} />
      ))}
      {stages.length < HAZARD_LIMITS.stages && <Button icon={<Plus />} title="Add a stage" run={add} />}
    </>
  );
}

function Account({ thing: hazard }: { thing: Hazard }): ReactNode {
  const { rules } = useCampaign().campaign;
  return (
    <>
      {deadEnds(hazard, rules).map((text) => (
        <p key={text} className="notice warning">
          {text}
        </p>
      ))}
      <ol className="in-words">
        {hazardKind.details?.(hazard).map(([name, text], place) => (
          <li key={place}>
            <b>{name}.</b> {text}
          </li>
        ))}
      </ol>
      <Odds hazard={hazard} />
      <Diagram hazard={hazard} />
    </>
  );
}

export const HAZARD_FORM: KindForm<Hazard, TypedHazard> = {
  kind: hazardKind,
  intro: (
    <>
      Poisons, diseases, curses and weather, which run their course once you <b>Expose</b> someone. Make your own, or
      start from a copy.
    </>
  ),
  onEditing: "Whoever has it already keeps it as it was.",
  start: NewHazardDialog,
  draftOf,
  thingOf: hazardOf,
  Fields,
  Panels,
  Account,
};
