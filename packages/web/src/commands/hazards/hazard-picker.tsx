import { type Hazard, hazardKind } from "@waybread/core";
import { type ReactNode, useId } from "react";
import type { Bound } from "../../parts/fields.ts";
import { Failure } from "../../parts/states.tsx";
import { DefinitionSearch } from "../library/definition-search.tsx";
import { useLibrary } from "../library/use-library.ts";

function showChosen(input: HTMLInputElement | null): void {
  if (input?.checked) input.closest("li")?.scrollIntoView({ block: "nearest" });
}

/** A search picks its best match, so that a few letters and Enter are enough. An amended exposure has a whole definition. */
export function HazardPicker({ value, onChange }: Bound<string | Hazard>): ReactNode {
  const name = useId();
  // The search is there before the list, so that a dialog can open on it.
  const { data: library = { definitions: [], own: [], starters: [] }, error, refetch } = useLibrary("hazard");
  const chosen = typeof value === "object" ? value.id : value;
  return (
    <fieldset className="group hazard-picker" aria-label="Hazard">
      <DefinitionSearch kind={hazardKind} library={library} onFind={([best]) => onChange(best?.id)}>
        {({ id }, about) => (
          <label className="check">
            <input
              ref={showChosen}
              type="radio"
              name={name}
              required={!value}
              checked={id === chosen}
              onChange={() => onChange(id)}
            />
            {about}
          </label>
        )}
      </DefinitionSearch>
      <Failure error={error} retry={() => refetch()} />
    </fieldset>
  );
}
