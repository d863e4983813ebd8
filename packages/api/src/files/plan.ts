import { commandSchema, LIMITS } from "@waybread/core";
import { parsed, type SingleCommand, type Viewpoint } from "@waybread/projections";
import { at, type FilePlace, tooLarge } from "./fault.ts";
import { Findings } from "./findings.ts";
import { FILE_LIMITS, type ImportQuery } from "./queries.ts";

/** Starts the note on an import's entry. */
export const IMPORTED_FROM = "Imported from ";

/** The longest note, with room for what is written around it. */
const CELL_LENGTH = 2 * LIMITS.textLength;

/** Commands, each decided before the next is asked for. */
export type Commands = Generator<SingleCommand, void>;

export function refuseTooManyCommands(count: number): void {
  if (count > LIMITS.commandsPerBatch)
    tooLarge(`One import makes at most ${LIMITS.commandsPerBatch} commands. Bring the rest in as a second file.`);
}

/** An import under way: what it was asked, what it has found, and where in the file each command came from. */
export class Plan {
  readonly places: FilePlace[] = [];
  readonly findings = new Findings();
  #letters = 0;

  constructor(
    private readonly now: () => Viewpoint,
    readonly query: ImportQuery,
  ) {}

  /** The campaign as the commands so far have left it. */
  get view(): Viewpoint {
    return this.now();
  }

  /** Counts text as it is read. A zip, or a workbook's shared cells, can hold far more than a file's size. */
  count(text: string): void {
    this.#letters += text.length;
    if (text.length > CELL_LENGTH) tooLarge(`A cell can have at most ${CELL_LENGTH} characters.`);
    if (this.#letters > FILE_LIMITS.bytes)
      tooLarge(`One import reads at most ${FILE_LIMITS.bytes / 2 ** 20} MiB of text.`);
  }

  /** The next command, to be yielded. */
  command(place: FilePlace, fields: Readonly<Record<string, unknown>>): SingleCommand {
    const given = Object.entries(fields).filter(([, value]) => value !== undefined);
    return at(place, () => {
      refuseTooManyCommands(this.places.push(place));
      return parsed(commandSchema, Object.fromEntries(given)) as SingleCommand;
    });
  }
}
