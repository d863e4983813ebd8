import { afflictionName, type Field, type Hazard } from "@waybread/core";
import { idFor } from "@waybread/projections";
import type { ReactNode } from "react";
import { Loaded } from "../../parts/states.tsx";
import { optionsFor } from "../../parts/wording.ts";
import { amountIn, type HeldCondition, SAVE_OPTIONS, type Save, stagesFrom, usualSave } from "../hazards/short-form.ts";
import { useLibrary } from "../library/use-library.ts";
import { ownField } from "./amendable.ts";
import { type ActionFormProps, CommandForm } from "./command-form.tsx";
import type { Prefill } from "./prefill.ts";

const NONE = "none";

interface Once extends Prefill {
  readonly called?: string;
  readonly save?: Save["of"] | typeof NONE;
  readonly dc?: number;
  readonly damage?: string;
  readonly halved?: boolean;
  readonly condition?: HeldCondition | typeof NONE;
  readonly lasts?: string;
}

const SAVES = [...SAVE_OPTIONS, { value: NONE, title: "No save" }];
const CONDITIONS = [{ value: NONE, title: "As they are" }, ...optionsFor(afflictionName.options)];

function fieldsFor({ save, damage, condition }: Once): Field[] {
  return [
    ownField("damage", "Damage", "text", { required: false, help: "Such as 3d6" }),
    ownField("save", "Save", "choice", { options: SAVES }),
    save !== NONE && save !== "death" && ownField("dc", "DC", "number"),
    save !== NONE && !!damage && ownField("halved", "Half damage on a pass", "flag"),
    ownField("condition", "Leaves them", "choice", { options: CONDITIONS }),
    condition !== NONE &&
      ownField("lasts", "For", "text", { required: false, help: "Such as 1d4 hours. Empty is until ended" }),
    ownField("called", "Called", "text"),
  ].filter((field) => field !== false);
}

function hazardFrom(once: Once, kind: Hazard["kind"]): Hazard {
  const { called = "", save: of = NONE, dc, damage, halved, lasts } = once;
  const save = of === NONE ? undefined : { of, ...(of !== "death" && { dc }) };
  const harm = damage ? { damage: amountIn(damage) } : undefined;
  const condition = once.condition === NONE ? undefined : once.condition;
  const stages = stagesFrom({ save, harm, halved, condition, lasts });
  return { id: idFor(called, () => false), name: called, kind, stacks: true, stages };
}

/** "Save or take 3d6": a hazard that is defined for this one exposure. */
export function OnceForm({ action, prefill, isPoison }: ActionFormProps & { isPoison: boolean }): ReactNode {
  const own = action.fields.filter(({ name }) => name === "advantage" || name === "secret");
  const start = (hazards: readonly Hazard[]): Prefill => {
    const { of: save, dc } = usualSave(hazards);
    return { save, dc, condition: NONE, called: isPoison ? "Poison" : "A hazard", focus: "damage", ...prefill };
  };
  return (
    <Loaded to={useLibrary("hazard")}>
      {({ definitions }) => (
        <CommandForm
          action={action}
          prefill={start(definitions)}
          fieldsFor={(values) => [...fieldsFor(values), ...own]}
          check={({ damage, condition }) => !damage && condition === NONE && "Give some damage, a condition, or both."}
          compose={(draft, values) => ({ ...draft, hazard: hazardFrom(values, isPoison ? "poison" : "curse") })}
        />
      )}
    </Loaded>
  );
}
