import { capitalized } from "@waybread/core";
import type { WantedDie } from "@waybread/projections";
import { type ReactNode, useState } from "react";
import { useDays } from "../../campaign/use-days.ts";
import { Button } from "../../parts/button.tsx";
import { FormDialog } from "../../parts/dialog.tsx";
import { type Answer, useAsk } from "../../parts/dialog-stack.tsx";
import { NumberInput } from "../../parts/inputs.tsx";
import type { Rolled } from "./faces-ahead.ts";

interface DiceDialogProps {
  readonly dice: readonly WantedDie[];
  /** The same entry has asked before, perhaps in the very same words. */
  readonly isFurther: boolean;
  readonly answer: Answer<Rolled[]>;
}

function DropDialog({ answer }: { answer: Answer<boolean> }): ReactNode {
  return (
    <FormDialog
      title="Drop the rolls so far?"
      description="Nothing is entered until the last die is in."
      verb="Go on rolling"
      submit={() => answer(false)}
      otherButtons={<Button title="Drop them" run={() => answer(true)} />}
    />
  );
}

export function DiceDialog({ dice, isFurther, answer }: DiceDialogProps): ReactNode {
  const days = useDays();
  const ask = useAsk();
  const [faces, setFaces] = useState<readonly (number | undefined)[]>(dice.map(() => undefined));
  const rolled = (): Rolled[] => dice.map((die, index) => ({ ...die, face: faces[index] as number }));
  async function close(): Promise<void> {
    if (!isFurther || (await ask<boolean>((drop) => <DropDialog answer={drop} />))) answer();
  }
  const description = isFurther
    ? "Those rolls are kept. The rules ask for these next."
    : "Enter what each die shows, with nothing added.";
  return (
    <FormDialog
      title="Roll at the table"
      description={description}
      onClose={close}
      verb="Use these rolls"
      submit={() => answer(rolled())}
    >
      <div className="fields">
        {dice.map(({ character, name, purpose, sides, target, day }, index) => (
          <NumberInput
            key={index}
            title={`${character ? name : capitalized(purpose)}: d${sides}`}
            help={`${character ? purpose : name}, ${days.text(day)}${target === undefined ? "" : `. Needs ${target} or more`}`}
            required
            min={1}
            max={sides}
            value={faces[index]}
            onChange={(face) => setFaces(faces.with(index, face))}
          />
        ))}
      </div>
    </FormDialog>
  );
}
