import { ABILITIES } from "@waybread/core";
import type { Token } from "markdown-it";
import type { TextFile } from "../contents.ts";
import { markdownBlocks, plainText, splitFrontMatter } from "../formats/markdown.ts";
import { parsedYaml } from "../formats/yaml.ts";
import type { ReadContext } from "../read-context.ts";
import { type Grid, keyOf } from "../table/grid.ts";
import { SecretScope } from "../table/secret-page.ts";
import { ROSTER_TABLE } from "./columns.ts";

type Property = [key: string, value: string];

const OBSIDIANS_OWN = /^(?:alias(?:es)?|css-?class(?:es)?|statblock|layout)$/i;
const SCORES = /^(?:stats|scores|abilities|attributes|abilityscores)$/;
const { name, hp, maxHp, currentHp } = ROSTER_TABLE.fields;
const HIT_POINTS = [hp, maxHp, currentHp].flatMap(({ headers }) => headers);

const isTree = (value: unknown): value is object => typeof value === "object" && value !== null;

/** `hp: {max: 31}` is "hp max", `stats` is the six scores, and `saves: [{con: 5}]` is "con save". */
function flattened(key: string, value: unknown): Property[] {
  if (!isTree(value)) return [[key, String(value ?? "")]];
  const isScores = SCORES.test(keyOf(key));
  if (Array.isArray(value) && !value.some(isTree)) {
    if (isScores && value.length === ABILITIES.length)
      return ABILITIES.map((each, place) => [each, String(value[place])]);
    return [[key, value.join(", ")]];
  }
  const inner = (Array.isArray(value) ? value.filter(isTree) : [value]).flatMap((each) => Object.entries(each));
  const named = (part: string): string => (isScores ? part : key === "saves" ? `${part} save` : `${key} ${part}`);
  return inner.map(([part, each]) => [named(part), isTree(each) ? "…" : String(each ?? "")]);
}

function propertiesIn(yaml: string, line: number): Property[] {
  const [tree] = parsedYaml(yaml, line);
  const entries = isTree(tree) ? Object.entries(tree) : [];
  return entries.flatMap(([key, value]) => (OBSIDIANS_OWN.test(key) ? [] : flattened(key, value)));
}

/** Obsidian knows a note by its file. Its one heading stands in where the file's is no name, or only the start of it. */
function titleOf(blocks: readonly Token[], filename = ""): string {
  const headings = blocks.flatMap(({ type, tag }, index) =>
    type === "heading_open" ? { tag, text: plainText(blocks[index + 1]?.content ?? "") } : [],
  );
  const [title, another] = headings.filter(({ tag }) => tag === "h1");
  const isName = /^\p{Lu}|^\p{Lo}/u.test(filename) && !/^Untitled\b/.test(filename);
  if (title && !another && (!isName || title.text.startsWith(`${filename} `))) return title.text;
  return filename || (headings[0]?.text ?? "");
}

/** What keeps a stat block from players, if anything does. */
function secretTitleAbove(fence: Token, blocks: readonly Token[], page: string): string | undefined {
  const scope = new SecretScope("");
  for (const line of page.split("\n").slice(blocks[0]?.map?.[0], fence.map?.[0]))
    scope.line(line.replace(/^[> ]+/, ""));
  return scope.title;
}

/** An Obsidian note that is about one character, as a table of one row. Nothing if it gives no hit points. */
export function noteGrid({ findings }: ReadContext, file: TextFile): Grid | undefined {
  const { yaml, line } = splitFrontMatter(file.text);
  if (yaml === "" && !file.text.includes("```statblock")) return undefined;
  const blocks = markdownBlocks(file.text);
  const [fence, another] = blocks.filter(({ type, info }) => type === "fence" && info.trim() === "statblock");
  const inFence = fence ? propertiesIn(fence.content, (fence.map?.[0] ?? 0) + 2) : [];
  const properties = new Map([...inFence, ...propertiesIn(yaml, line)].filter(([, value]) => value !== ""));
  const has = (headers: readonly string[]): boolean =>
    [...properties.keys()].some((key) => headers.includes(keyOf(key)));
  if (!has(HIT_POINTS)) return undefined;
  if (another) findings.ignored.add("Stat blocks after the first in a note", file.name);

  if (!has(name.headers)) {
    const title = titleOf(blocks, file.name?.replace(/\.\w+$/, ""));
    findings.assumed.add("A note with no name among its properties is named by its file, or its title", title);
    properties.set("name", title);
  }
  const cells = [[...properties.keys()], [...properties.values()]];
  const [top, secretTitle] = [cells.slice(0, 1), fence && secretTitleAbove(fence, blocks, file.text)];
  return { format: "an Obsidian note", noun: "Properties", secretTitle, hasDecimalPoint: true, top, all: () => cells };
}
