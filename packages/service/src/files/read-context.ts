import { type Calendar, LIMITS, type Named, type PresetName } from "@waybread/core";
import { refuseOver, tooLarge } from "./fault.ts";
import { Findings } from "./findings.ts";
import { FILE_LIMITS, type ImportQuery } from "./queries.ts";

/** The longest note, with room for what is written around it. */
const CELL_LENGTH = 2 * LIMITS.textLength;

/** All that reading a file needs to know of the campaign. */
export interface CampaignFacts {
  readonly preset: PresetName;
  readonly calendar: Calendar | null;
  readonly latestDay: number;
  readonly characters: readonly Named[];
}

/** Files that are being read: what was asked, for which campaign, and what has been found. */
export class ReadContext {
  readonly findings = new Findings();
  #letters = 0;

  constructor(
    readonly query: ImportQuery,
    readonly campaign: CampaignFacts,
  ) {}

  /** Counts text as it is read. A zip, or a workbook's shared cells, can hold far more than a file's size. */
  count(text: string): void {
    this.#letters += text.length;
    refuseOver(CELL_LENGTH, text.length, "A cell", "characters");
    if (this.#letters > FILE_LIMITS.bytes)
      tooLarge(`One import reads at most ${FILE_LIMITS.bytes / 2 ** 20} MiB of text.`);
  }
}
