import { LIMITS } from "@waybread/core";
import markdownIt, { type Token } from "markdown-it";
import { refuseOver } from "../fault.ts";
import { FILE_LIMITS } from "../queries.ts";
import { countOf } from "./count.ts";

const FRONT_MATTER = /^(\s*---[ \t]*\n)((?:[^\n]*\n)*?)---[ \t]*(?=\n|$)/;
const FRONT_MATTER_LENGTH = 100_000;
const WIKILINK = /!?\[\[([^[\]\n]{1,300})\]\]/g;
/** A part is an opening, a closing and what lies between. */
const TOKENS_PER_PART = 3;

function refuseLongPage(parts: number): false {
  refuseOver(FILE_LIMITS.markdownParts, parts, "A Markdown page", "lines and cells");
  return false;
}

// Blocks are parsed at once, and the text in them only when it is read.
const blocks = markdownIt().disable(["inline", "reference", "code"]);
blocks.block.ruler.before("table", "limit", ({ tokens }) => refuseLongPage(tokens.length / TOKENS_PER_PART));
const inlines = markdownIt();

/** Obsidian's `[[People/Edda Quill|Edda]]` reads as its alias, or else as its target's own name. */
export function withoutWikilinks(text: string): string {
  return text.replace(WIKILINK, (_, link: string) => {
    const [target = "", alias] = link.split(/\\?\|/);
    return alias ?? target.replace(/^.*\/|(?<=.)#.*$/g, "");
  });
}

/** The YAML at the top of a note, the line that it starts on, and the note with those lines left empty. */
export function splitFrontMatter(text: string): { yaml: string; line: number; body: string } {
  const [whole = "", opening = "", yaml = ""] = FRONT_MATTER.exec(text.slice(0, FRONT_MATTER_LENGTH)) ?? [];
  // Between two rules there may as well be prose.
  if (!/^[^\s:#][^:\n]*:/.test(yaml.replace(/^(?:\s|#(?![ #]*day\b).*)*/i, "")))
    return { yaml: "", line: 1, body: text };
  const body = "\n".repeat(countOf(whole, "\n")) + text.slice(whole.length);
  return { yaml: withoutWikilinks(yaml), line: countOf(opening, "\n") + 1, body };
}

/** A page's blocks, without its front matter. */
export function markdownBlocks(text: string): Token[] {
  refuseLongPage(countOf(text, "\n|"));
  return blocks.parse(withoutWikilinks(splitFrontMatter(text).body), {});
}

/** What a reader sees of a heading, a paragraph or a cell: its words without their markup. */
export function plainText(markdown: string): string {
  refuseOver(LIMITS.textLength, markdown.length, "A paragraph", "characters");
  const words = inlines.parseInline(markdown, {})[0]?.children ?? [];
  return words.map(({ type, content }) => (type.endsWith("break") ? "\n" : content)).join("");
}

/** The words of some HTML. A section that Foundry keeps secret says so. */
export function htmlAsText(html: string): string {
  const marked = html.replace(/<section[^<>]{0,200}\bsecret\b[^<>]{0,200}>/gi, " (secret) ");
  return inlines.utils.unescapeAll(
    marked.replace(/<\/?(?:p|br|div|li|td|h\d)\b[^<>]*>/gi, " ").replace(/<\/?[a-z][^<>]*>/gi, ""),
  );
}
