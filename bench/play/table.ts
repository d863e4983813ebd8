import type { CommandInput, Entry } from "@waybread/core";
import { type PartyView, party, type Sheet, sheet } from "@waybread/projections";
import type { Luck } from "../luck.ts";
import type { OpenCampaign } from "../open-campaign.ts";

/** Killed on day 7, and carried by the first party ever after. Nothing else is done to them. */
export const FALLEN = "fallen";

/** A GM at an open ledger. Any refusal ends the game, since it means that the script has misread the rules. */
export class Table {
  events = 1;
  /** Who is in town, waiting for a party. */
  readonly town = new Set<string>();
  /** The latest wound in each party, for the GM to think better of. */
  readonly wounds = new Map<string, string>();
  readonly inSession = new Set<string>();
  recruited = 0;

  constructor(
    readonly campaign: OpenCampaign,
    readonly luck: Luck,
  ) {}

  async send(command: CommandInput): Promise<Entry> {
    await this.campaign.send(command).catch((cause: unknown) => {
      throw new Error(`The ledger refused ${JSON.stringify(command)}`, { cause });
    });
    const entry = await this.campaign.latestEntry();
    this.events += entry.events.length;
    return entry;
  }

  party(id: string): Promise<PartyView> {
    return this.campaign.look((view) => party(view, id));
  }

  sheet(id: string): Promise<Sheet> {
    return this.campaign.look((view) => sheet(view, id));
  }

  /** A party's members, but for the fallen. */
  members(id: string): Promise<Sheet[]> {
    return this.campaign.look((view) =>
      party(view, id)
        .characters.filter((each) => each !== FALLEN)
        .map((each) => sheet(view, each)),
    );
  }

  async anyoneIn(id: string): Promise<Sheet> {
    return this.luck.pick(await this.members(id));
  }
}
