import type { ReactNode } from "react";
import { useCampaign } from "../campaign/open-campaign.ts";
import { asOneEntry, type CommandInput } from "../sending/command-input.ts";
import { CommandForm } from "./command-form.tsx";
import { type OfferedCommand, offeredCommand } from "./offered-commands.ts";
import type { Prefill } from "./prefill.ts";

function poisoning({ note, hp, ...whoAndWhen }: CommandInput, { rounds, hours, days }: Prefill): CommandInput {
  const lasts = [rounds, hours, days].some((length) => length !== undefined);
  const damage: CommandInput[] = hp ? [{ ...whoAndWhen, type: "damage", hp }] : [];
  const affliction: CommandInput = { ...whoAndWhen, type: "afflict", condition: "poisoned", rounds, hours, days };
  return { ...asOneEntry(lasts || !hp ? [...damage, affliction] : damage), note };
}

/** Poison as 5th edition has it: damage, the poisoned condition for a time, or both. */
export function PlainPoisonForm({ prefill }: { prefill: Prefill }): ReactNode {
  const { campaign } = useCampaign();
  const [damage, afflict] = [offeredCommand(campaign, "damage"), offeredCommand(campaign, "afflict")] as [
    OfferedCommand,
    OfferedCommand,
  ];
  const fields = [
    ...damage.fields
      .filter(({ name }) => name === "hp")
      .map((field) => ({ ...field, title: "Damage", required: false })),
    ...afflict.fields
      .filter(({ name }) => name !== "condition")
      .map((field) => (field.kind === "number" ? { ...field, title: `Poisoned for ${field.name}` } : field)),
  ];
  return <CommandForm action={{ ...damage, title: "Poison", fields }} prefill={prefill} compose={poisoning} />;
}
