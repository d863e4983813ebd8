import type { Hazard } from "@waybread/core";
import { type ReactNode, useId } from "react";
import { Loaded } from "../parts/states.tsx";
import { HazardSearch } from "./hazard-search.tsx";
import { useHazards } from "./use-hazards.ts";

interface HazardPickerProps {
  /** An id or, when an exposure is amended, the definition that it stored. */
  readonly value: string | Hazard | undefined;
  onChange(id: string | undefined): void;
}

function showChosen(input: HTMLInputElement | null): void {
  if (input?.checked) input.scrollIntoView({ block: "nearest" });
}

/** A search picks its best match, so that a few letters and Enter are enough. */
export function HazardPicker({ value, onChange }: HazardPickerProps): ReactNode {
  const name = useId();
  const chosen = typeof value === "object" ? value.id : value;
  return (
    <fieldset className="group hazard-picker" aria-label="Hazard">
      <Loaded to={useHazards()}>
        {(list) => (
          <HazardSearch list={list} onFind={([best]) => onChange(best?.id)}>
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
          </HazardSearch>
        )}
      </Loaded>
    </fieldset>
  );
}
