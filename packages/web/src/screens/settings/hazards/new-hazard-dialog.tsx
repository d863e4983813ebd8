import { ABILITIES, afflictionName, deadEnds, type Hazard, hazardKind, hazardSchema } from "@waybread/core";
import { type ReactNode, useState } from "react";
import { useCampaign } from "../../../campaign/open-campaign.ts";
import { amountIn, type ShortForm, stagesFrom, usualSave } from "../../../commands/hazards/short-form.ts";
import { DurationInput } from "../../../features/library/duration-input.tsx";
import type { StartProps } from "../../../features/library/kind-form.ts";
import { Dialog } from "../../../parts/dialog.tsx";
import { bind } from "../../../parts/fields.ts";
import { Form } from "../../../parts/form.tsx";
import { Checkbox, NumberInput, Select, TextInput } from "../../../parts/inputs.tsx";
import { label, optionsFor } from "../../../parts/wording.ts";
import { draftOf, type TypedHazard } from "./draft.ts";
import { SaveSelect } from "./stage-card.tsx";

export const KINDS = optionsFor(hazardSchema.shape.kind.options);

export const KIND_HELP: Readonly<Record<Hazard["kind"], string>> = {
  poison: "Each dose runs its own course, and antidotes work on it",
  disease: "It runs on in town",
  curse: "It runs on in town",
  environment: "It lasts 8 hours unless you say, and ends in town",
};

type Amount = number | string | undefined;

/** What a failure may bring. One with an `amount` asks how much. */
const HARMS: readonly { value: string; title: string; amount?: true; brings(amount: Amount): ShortForm }[] = [
  { value: "exhaustion", title: "A level of exhaustion", brings: () => ({ harm: { exhaustion: 1 } }) },
  { value: "damage", title: "Damage", amount: true, brings: (damage) => ({ harm: { damage } }) },
  ...ABILITIES.map((ability) => ({
    value: ability,
    title: `Lose ${label(ability)}`,
    amount: true as const,
    brings: (lost: Amount) => ({ harm: { abilities: { [ability]: lost } } }),
  })),
  ...afflictionName.options.map((condition) => ({
    value: condition,
    title: `Be ${condition}`,
    brings: () => ({ condition }),
  })),
  { value: "die", title: "Die", brings: () => ({ harm: { die: true } }) },
];

/** "Every hour, save CON against 10 or a level of exhaustion", as the start of a hazard. */
export function NewHazardDialog({ library, answer }: StartProps<Hazard, TypedHazard>): ReactNode {
  const { features, rules } = useCampaign().campaign;
  const harms = HARMS.filter(({ value }) => value !== "exhaustion" || features.includes(value));
  const [name, setName] = useState<string>();
  const [chosenKind, setKind] = useState<Hazard["kind"]>();
  const [every, setEvery] = useState("1 hour");
  const [isOnce, setOnce] = useState<boolean>();
  const [save, setSave] = useState(usualSave(library.definitions));
  const [chosen, setChosen] = useState(harms[0]?.value);
  const [amount, setAmount] = useState<string | undefined>("1d6");
  const [lasts, setLasts] = useState("1 hour");

  const harm = harms.find(({ value }) => value === chosen);
  const brought = harm?.brings(amountIn(amount));
  const stages = stagesFrom({ every: isOnce ? undefined : every, save, lasts, ...brought });
  // What is slower than weather would end, as an environment, before it did anything.
  const isSlow = deadEnds({ id: "new", name: "", kind: "environment", stages }, rules).length > 0;
  const kind = chosenKind ?? (isSlow ? "disease" : "environment");
  const hazard = { name: name ?? "", kind, stages };
  return (
    <Dialog title="A new hazard" description="Start with what it mostly does. You can add stages next.">
      <Form verb="Go on" submit={() => answer(draftOf(hazard))}>
        <div className="fields">
          <TextInput title="Name" required placeholder="Swamp fever" value={name} onChange={setName} />
          <Select title="Kind" help={KIND_HELP[kind]} options={KINDS} value={kind} onChange={setKind} />
        </div>
        <div className="fields">
          {!isOnce && <DurationInput title="Every" night="night" value={every} onChange={setEvery} />}
          <Checkbox title="Only once" value={isOnce} onChange={setOnce} />
        </div>
        <div className="fields">
          <SaveSelect save={save} onChange={setSave} />
          {save.of !== "death" && <NumberInput title="Against DC" required min={1} {...bind(save, setSave)("dc")} />}
        </div>
        <div className="fields">
          <Select title="Or" options={harms} value={chosen} onChange={setChosen} />
          {harm?.amount && <TextInput title="How much" required value={amount} onChange={setAmount} />}
          {brought?.condition && <DurationInput title="For" night="until night" value={lasts} onChange={setLasts} />}
        </div>
        <p className="lead" aria-live="polite">
          {hazardKind.summary({ ...hazard, id: "new" })}
        </p>
      </Form>
    </Dialog>
  );
}
