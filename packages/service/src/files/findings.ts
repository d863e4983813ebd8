import type { Choice, Reading } from "./queries.ts";

const NAMED = 6;
const KINDS = 200;

/** Remarks, each said once, with the first few rows or characters that it is about. */
class Remarks {
  readonly #about = new Map<string, Set<string>>();

  add(remark: string, about?: string): void {
    const said = this.#about.size < KINDS || this.#about.has(remark) ? remark : "And more of the like";
    const all = this.#about.get(said) ?? new Set();
    this.#about.set(said, about === undefined ? all : all.add(about));
  }

  get lines(): string[] {
    return [...this.#about].map(([remark, { size }]) => {
      const named = [...(this.#about.get(remark) ?? [])].slice(0, NAMED).join(", ");
      return size === 0 ? `${remark}.` : `${remark} (${named}${size > NAMED ? ` and ${size - NAMED} more` : ""}).`;
    });
  }
}

/** What is learned of a file while it is read. */
export class Findings {
  readonly formats = new Set<string>();
  rows = 0;
  readonly characters: Reading["characters"] = [];
  /** The field of each header. */
  readonly columns = new Map<string, string | null>();
  fields: Reading["fields"] = [];
  readonly choices = new Set<Choice>();
  readonly assumed = new Remarks();
  readonly ignored = new Remarks();

  get reading(): Reading {
    const { rows, characters, fields } = this;
    const columns = [...this.columns].map(([header, field]) => ({ header, field }));
    const [format, assumed, ignored] = [[...this.formats].join(", "), this.assumed.lines, this.ignored.lines];
    return { format, rows, characters, assumed, ignored, columns, fields, choices: [...this.choices] };
  }

  /** What was found in reading the files, followed by these findings of playing them. */
  addedTo(read: Reading): Reading {
    const { characters, assumed, ignored, choices } = this.reading;
    return {
      ...read,
      characters,
      assumed: [...read.assumed, ...assumed],
      ignored: [...read.ignored, ...ignored],
      choices: [...read.choices, ...choices],
    };
  }
}
