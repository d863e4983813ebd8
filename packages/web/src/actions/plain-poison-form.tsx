import type { ReactNode } from "react";
import { useSitting } from "../campaign/sitting.ts";
import { asOneEntry, type Draft } from "../sending/draft.ts";
import { ActionForm } from "./action-form.tsx";
import { type Action, actionOf } from "./catalogue.ts";
import type { Intent } from "./intent.ts";

function poisoning({ note, hp, ...whoAndWhen }: Draft, { rounds, hours, days }: Intent): Draft {
  const lasts = [rounds, hours, days].some((length) => length !== undefined);
  const damage: Draft[] = hp ? [{ ...whoAndWhen, type: "damage", hp }] : [];
  const affliction: Draft = { ...whoAndWhen, type: "afflict", condition: "poisoned", rounds, hours, days };
  return { ...asOneEntry(lasts || !hp ? [...damage, affliction] : damage), note };
}

/** Poison as 5th edition has it: damage, the poisoned condition for a time, or both. */
export function PlainPoisonForm({ intent }: { intent: Intent }): ReactNode {
  const { campaign } = useSitting();
  const [damage, afflict] = [actionOf(campaign, "damage"), actionOf(campaign, "afflict")] as [Action, Action];
  const fields = [
    ...damage.fields
      .filter(({ name }) => name === "hp")
      .map((field) => ({ ...field, title: "Damage", required: false })),
    ...afflict.fields
      .filter(({ name }) => name !== "condition")
      .map((field) => (field.kind === "number" ? { ...field, title: `Poisoned for ${field.name}` } : field)),
  ];
  return <ActionForm action={{ ...damage, title: "Poison", fields }} intent={intent} compose={poisoning} />;
}
