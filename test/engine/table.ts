import { occasionAfter } from "@waybread/api/ledger/occasion.ts";
import { type CommandInput, commandSchema, type Entry, type RulesChoice } from "@waybread/core";
import {
  type Caller,
  type Chance,
  decide,
  History,
  OWNER,
  parsed,
  Refusal,
  sheet,
  startCampaign,
  Viewpoint,
} from "@waybread/projections";

export const hero = (id, abilities = {}, more = {}) => ({ id, name: id, maxHp: 60, abilities, ...more });
export const jepper = hero("jepper", { str: 12, dex: 14, con: 16 }, { name: "Jepper", swimmer: true });

/** A campaign on the real engine with no store behind it. Its dice are the same on every run. */
export class Table {
  readonly history: History;
  /** Takes the place of the ledger's dice. */
  face?: Chance["face"];

  constructor(rules: RulesChoice, ...characters: object[]) {
    this.history = new History([startCampaign({ name: "Test", rules }, "seed", occasionAfter("seed", "", OWNER))]);
    for (const character of characters) this.do("add-character", character);
  }

  get view() {
    return Viewpoint.of(this.history, OWNER);
  }

  get entries(): Entry[] {
    return this.history.journal.entries;
  }

  preview(type: CommandInput["type"], fields: object = {}, caller: Caller = OWNER) {
    const occasion = occasionAfter("seed", `${this.entries.length}`, caller);
    const chance = { ...occasion.chance, face: this.face ?? occasion.chance.face };
    return decide(this.history, parsed(commandSchema, { type, ...fields }), { ...occasion, chance });
  }

  do(type: CommandInput["type"], fields: object = {}, caller: Caller = OWNER) {
    const { outcome, apply } = this.preview(type, fields, caller);
    apply();
    return outcome;
  }

  /** The refusal that a command meets; throws if it is accepted. */
  refusal(type: CommandInput["type"], fields: object = {}, caller: Caller = OWNER): Refusal {
    try {
      this.preview(type, fields, caller);
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
    throw new Error(`${type} ${JSON.stringify(fields)} was accepted`);
  }

  /** A sheet, with the ability scores beside its other fields. */
  sheet(character: string, day?: number) {
    const found = sheet(this.view, character, { day });
    return { ...found, ...found.abilities };
  }
}
