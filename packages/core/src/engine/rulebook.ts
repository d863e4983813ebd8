import * as z from "zod";
import type { Character } from "../model/character.ts";
import type { AnyEvent } from "../model/event.ts";
import { memoized } from "../model/memoized.ts";
import { MODIFIERS } from "../model/modifiers.ts";
import type { Party } from "../model/party.ts";
import type { PresetName, Rules, Setting } from "../model/rules.ts";
import { ENGINE_SETTINGS } from "../model/settings.ts";
import type { Action } from "./action.ts";
import { adjustAction } from "./adjust.ts";
import type { CharacterInPlay } from "./character-in-play.ts";
import type { RulesOfPlay } from "./day-state.ts";
import type { DefinitionKind } from "./definitions.ts";
import { edits } from "./edits.ts";
import { ENGINE_FIGURES, type Figure } from "./figure.ts";
import { gather, gathered } from "./gather.ts";
import type { Mechanic, Order, PartyField, SheetField, System, UnderWay } from "./mechanic.ts";
import type { Question } from "./question.ts";
import { sessions } from "./sessions.ts";
import { SheetReader } from "./sheet-reader.ts";
import { CHARACTER_STEPS, type CharacterSteps, type GatheredSteps, type MechanicSteps, PARTY_STEPS } from "./steps.ts";
import { town } from "./town.ts";

/** What every game has, and the journal reads: no rulebook can leave these out. */
export const ENGINE_PARTS = [edits, town, sessions] as const;

function chosen(rules: Rules, systems: Mechanic["systems"] = {}): System[] {
  return Object.entries(systems).flatMap(([setting, choices]) => choices[String(rules[setting as keyof Rules])] ?? []);
}

/** What the mechanics have under one name, as one record. */
function merged<Part extends keyof Mechanic>(mechanics: readonly Mechanic[], part: Part): NonNullable<Mechanic[Part]> {
  return Object.assign({}, ...mechanics.map((mechanic) => mechanic[part]));
}

/** A list of mechanics, as one game. */
export class Rulebook extends SheetReader<Mechanic> implements RulesOfPlay {
  readonly settings: Record<string, Setting> = { ...ENGINE_SETTINGS, ...merged(this.mechanics, "settings") };
  /** Every rule system, under the setting that chooses it. */
  readonly systems: Record<string, Readonly<Record<string, System>>> = { modifiers: MODIFIERS };
  /** The engine's, then the mechanics'. */
  readonly figures: readonly Figure[] = [...ENGINE_FIGURES, ...gathered(this.mechanics, "figures")];
  readonly actions: readonly Action[] = [
    ...gathered(this.mechanics, "actions"),
    adjustAction(this.figures, gathered(this.mechanics, "adjustments")),
  ];
  readonly questions: readonly Question[] = gathered(this.mechanics, "questions");
  readonly definitions: readonly DefinitionKind[] = gathered(this.mechanics, "definitions");
  /** In the order in which to apply them: a later mechanic can move the figures of an earlier one. */
  readonly remedies: NonNullable<Mechanic["remedies"]> = merged(this.mechanics.toReversed(), "remedies");
  readonly fates: NonNullable<Mechanic["fates"]> = merged(this.mechanics, "fates");
  readonly orders: Readonly<Record<string, Order>> = merged(this.mechanics, "orders");
  readonly sheetFields: Readonly<Record<string, SheetField>> = merged(this.mechanics, "sheet");
  readonly partyFields: Readonly<Record<string, PartyField>> = merged(this.mechanics, "partyView");
  readonly partySteps: RulesOfPlay["partySteps"] = gather(gathered(this.mechanics, "party"), PARTY_STEPS);

  readonly #ownFigures = gathered(this.mechanics, "ownFigures");
  readonly #features = merged(this.mechanics, "features");
  readonly #byEvent = new Map(this.actions.map((action) => [action.eventType, action]));
  readonly #sometimesNeedless = this.actions.filter(({ isNeedless }) => isNeedless);

  constructor(mechanics: readonly Mechanic[]) {
    super([...ENGINE_PARTS, ...mechanics]);
    for (const [name, choices] of mechanics.flatMap(({ systems = {} }) => Object.entries(systems))) {
      this.systems[name] = { ...this.systems[name], ...choices };
      const [setting, values] = [this.settings[name] as Setting, Object.keys(this.systems[name])];
      const schema = z.enum(values).meta({ ...setting.schema.meta() });
      this.settings[name] = { ...setting, schema, usual: setting.usual || values[0] };
    }
  }

  actionFor(event: Pick<AnyEvent, "type">): Action | undefined {
    return this.#byEvent.get(event.type);
  }

  ownFigures(character: Character): Figure[] {
    return this.#ownFigures.flatMap((read) => read(character));
  }

  underWay(party: Party, members: readonly Character[]): UnderWay[] {
    return this.mechanics.flatMap((mechanic) => mechanic.underWay?.(party, members) ?? []);
  }

  byTurns(party: Party): string[] {
    return this.mechanics.flatMap((mechanic) => mechanic.byTurns?.(party) ?? []);
  }

  /** The commands that a character's or a party's menus leave out for now. */
  needless(subject: Character | Party): string[] {
    const kind = "members" in subject ? "party" : "character";
    return this.#sometimesNeedless
      .filter((action) => action.subject === kind && action.isNeedless?.(subject))
      .map(({ commandType }) => commandType);
  }

  /** What the mechanics choose for a game, where that is not their usual. */
  settingsFor(preset: PresetName): Partial<Rules> {
    return Object.assign({}, ...this.mechanics.map(({ presets }) => presets?.[preset]));
  }

  /** A mechanic's systems take their steps before it takes its own. */
  readonly stepsUnder = memoized((rules: Rules): GatheredSteps<CharacterInPlay> => {
    const all = this.mechanics.flatMap((each) => [...chosen(rules, each.systems), each]);
    const of = (name: never): never[] => gathered<MechanicSteps, never>(all, name);
    return Object.assign(gather<CharacterSteps<CharacterInPlay>>(all, CHARACTER_STEPS), { of });
  });

  /** The optional parts of the game that some rules bring in. */
  featuresOf(rules: Rules): string[] {
    const systems = chosen(rules, this.systems);
    return [...new Set(systems.flatMap((each) => each.features ?? each.featuresUnder?.(rules) ?? []))];
  }

  lacks(rules: Rules, feature: string): string | undefined {
    if (this.featuresOf(rules).includes(feature)) return undefined;
    const settings = Object.entries(this.systems).flatMap(([setting, choices]) =>
      Object.entries(choices)
        .filter(([, system]) => system.features?.includes(feature))
        .map(([choice, { title }]) => `“${this.settings[setting]?.schema.meta()?.title}” to “${title}” (${choice})`),
    );
    return `These rules have no use for ${this.#features[feature]}. To allow it, change the rules: set ${settings.join(", or ")}.`;
  }
}
