import { splitFrontMatter } from "../formats/markdown.ts";
import { parsedYaml } from "../formats/yaml.ts";
import { hasSecretTag, headsAudience, headsSecrets, namesSecrets, secrecyIn, titlesSecrets } from "./secrecy.ts";

const CLOSING_MARKS: Readonly<Record<string, string>> = { "||": "||", "%%": "%%", "<!--": "-->" };

/** Follows Discord's spoilers, and Obsidian's and HTML's comments, which run over any number of paragraphs. */
export class Spoilers {
  #awaited: string | undefined;

  get isOpen(): boolean {
    return this.#awaited !== undefined;
  }

  /** The next text without their marks, and whether they hide any of it. */
  read(marked: string): { text: string; isHidden: boolean } {
    const wasOpen = this.isOpen;
    const text = marked.replace(/\|\||%%|<!--|-->/g, (mark) => {
      if (this.isOpen ? mark !== this.#awaited : !CLOSING_MARKS[mark]) return mark;
      this.#awaited = this.isOpen ? undefined : CLOSING_MARKS[mark];
      return "";
    });
    return { text, isHidden: wasOpen || text !== marked };
  }
}

export const TITLE_LENGTH = 100;

/** A callout, a lead-in or a few bare words are about what follows. "GM: Sam" is not. */
const isLabel = (line: string): boolean => /^\[!|:$|^[^:]{1,40}$/.test(line);

/** Whether a page's properties keep all of it from players. */
export function isSecretPage(page: string): boolean {
  const { yaml, line } = splitFrontMatter(page);
  return Object.entries(parsedYaml(yaml, line)[0] ?? {}).some(([key, value]) => {
    const words = [value].flat().flatMap((each) => (typeof each === "object" ? [] : String(each)));
    if (headsSecrets(key) || headsAudience(key))
      return words.some((word) => secrecyIn(word, headsSecrets(key) ? "secret" : "shown"));
    return /^tags?$/i.test(key) && words.some(hasSecretTag);
  });
}

/** Follows a page from its top, to say what keeps the place that it has reached from players. */
export class SecretScope {
  /** By the level of the heading; the page's own is 0. */
  readonly #titles: (string | undefined)[];
  /** A line such as "GM only:", which holds until the next heading. */
  #label: string | undefined;
  readonly #spoilers = new Spoilers();

  constructor(page: string) {
    this.#titles = [isSecretPage(page) ? "the page's properties" : undefined];
  }

  get title(): string | undefined {
    return this.#titles.find(Boolean) ?? this.#label ?? (this.#spoilers.isOpen ? "a spoiler or a comment" : undefined);
  }

  heading(level: number, text: string): void {
    this.#titles.length = level;
    this.#titles.push(titlesSecrets(text) ? text : undefined);
    this.#label = undefined;
    this.#spoilers.read(text);
  }

  /** A heading or a paragraph of one line. Returns whether any of it is kept from players. */
  line(text: string): boolean {
    const [, hashes, heading = ""] = /^(#{1,6}) (.*)/.exec(text.slice(0, TITLE_LENGTH)) ?? [];
    if (hashes) this.heading(hashes.length, heading);
    return !hashes && this.paragraph(text);
  }

  /** Returns whether any of it is kept from players. */
  paragraph(markdown: string): boolean {
    const lines = markdown.split("\n").map((line) => line.slice(0, TITLE_LENGTH).replace(/^[*_=]+|[*_=]+$/g, ""));
    this.#label ??= lines.find((line) => isLabel(line) && namesSecrets(line));
    return this.#spoilers.read(markdown).isHidden || this.title !== undefined;
  }
}
