import type { Reading } from "./queries.ts";

const NAMED = 6;

/** Remarks, each said once, with the first few rows or characters that it is about. */
class Remarks {
  readonly #about = new Map<string, Set<string>>();

  add(remark: string, about?: string): void {
    const all = this.#about.get(remark) ?? new Set();
    this.#about.set(remark, about === undefined ? all : all.add(about));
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
  format = "";
  rows = 0;
  columns: Reading["columns"] = [];
  fields: Reading["fields"] = [];
  readonly choices: Reading["choices"] = [];
  readonly assumed = new Remarks();
  readonly ignored = new Remarks();

  get reading(): Reading {
    const { format, rows, columns, fields, choices, assumed, ignored } = this;
    return { format, rows, assumed: assumed.lines, ignored: ignored.lines, columns, fields, choices };
  }
}
