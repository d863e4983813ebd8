import { LIMITS } from "@waybread/core";
import type { PartyView } from "@waybread/projections";
import type { ReactNode } from "react";
import { useRead } from "../../campaign/open-campaign.ts";
import { useLibrary } from "../../commands/library/use-library.ts";
import type { CommandInput } from "../../commands/offered/command-input.ts";
import { bind } from "../../parts/fields.ts";
import { NumberInput } from "../../parts/inputs.tsx";
import { label } from "../../parts/wording.ts";

export interface Packing {
  readonly days?: number | undefined;
  readonly items: Readonly<Record<string, number | undefined>>;
}

/** The new party counts food or water if any other has, and both if none has counted either. */
export function packingCommands(
  party: string | undefined,
  { days, items }: Packing,
  others: readonly PartyView[],
): CommandInput[] {
  const units = ["pounds", "pints"] as const;
  const counted = units.filter((unit) => others.some(({ supplies }) => supplies[unit] !== null));
  const taken = Object.entries(items).filter(([, count]) => count);
  const none = (names: readonly string[]): object => Object.fromEntries(names.map((name) => [name, 0]));
  const commands: CommandInput[] = [];
  if (taken.length > 0) {
    commands.push({ type: "set-supplies", party, items: none(taken.map(([id]) => id)) });
    commands.push({ type: "stock", party, items: Object.fromEntries(taken), fromStores: true });
  }
  if (days) {
    commands.push({ type: "set-supplies", party, ...none(counted.length > 0 ? counted : units) });
    commands.push({ type: "pack", party, days, fromStores: true });
  }
  return commands;
}

interface PackingFieldsProps {
  readonly day: number;
  readonly packing: Packing;
  readonly onChange: (packing: Packing) => void;
}

export function PackingFields({ day, packing, onChange }: PackingFieldsProps): ReactNode {
  const field = bind(packing, onChange);
  const taken = bind(packing.items, (items) => onChange({ ...packing, items }));
  const stores = useRead("stores", { day }).data;
  const kinds = useLibrary("item").data?.definitions ?? [];
  const nameOf = (item: string): string => kinds.find(({ id }) => id === item)?.name ?? label(item);
  const items = Object.entries(stores?.items ?? {}).filter(([id, count]) => count > 0 || packing.items[id]);
  return (
    <>
      <div className="fields">
        <NumberInput
          title="Pack for so many days"
          placeholder="Not counted"
          min={1}
          max={LIMITS.daysPerCommand}
          {...field("days")}
        />
        {items.map(([id]) => (
          <NumberInput key={id} title={`${nameOf(id)} to take`} min={0} {...taken(id)} />
        ))}
      </div>
      {stores?.text && (
        <small>The town's stores have {stores.text}. They give what they can, and the rest is bought.</small>
      )}
    </>
  );
}
