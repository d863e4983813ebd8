import * as z from "zod";
import { labelled } from "./fields.ts";

/** The newest revision of the rules. A day is always played under the revision that held on it. */
export const REVISION = 3;

export const presetName = z.enum(["adnd", "3e", "basic", "bx", "5e", "5e-2024"]);
export type PresetName = z.output<typeof presetName>;

/** Something that a GM may change. */
export interface Setting<Value = unknown> {
  readonly schema: z.ZodType<Value, Value>;
  /** Its value unless a preset says otherwise, and in a ledger from before it existed. */
  readonly usual: Value;
  /** Only commands as new as the setting read it, so even a day from before it existed can have its game's value. */
  readonly isForNewCommands?: true;
  /** Most GMs will want to see it. The others are a step away. */
  readonly isCommon?: true;
  /** It makes a difference only while another setting has this value. */
  readonly onlyWith?: readonly [setting: string, value: string];
  /** Or only with this optional part of the game. */
  readonly feature?: string;
}

export function setting<Value>(
  schema: z.ZodType<Value, Value>,
  usual: NoInfer<Value>,
  title: string,
  { description, ...how }: Omit<Setting, "schema" | "usual"> & { readonly description?: string } = {},
): Setting<Value> {
  return { schema: labelled(schema, title, description), usual, ...how };
}

export type ValuesOf<Settings extends Record<string, Setting>> = {
  readonly [Name in keyof Settings]: Settings[Name]["usual"];
};

/** One of the ways in which a setting lets a part of the game be played. */
export interface RuleSystem {
  readonly title: string;
  readonly summary: string;
  /** The optional parts of the game that it brings in. */
  readonly features?: readonly string[];
  /** Those that it brings in only beside some other settings. */
  featuresUnder?(rules: Rules): readonly string[];
}

/** A campaign's rules, in full. Each mechanic adds its own settings to this interface. */
export interface Rules {
  /** Where they started. No rule reads it. */
  readonly preset: PresetName;
  readonly revision: number;
}
