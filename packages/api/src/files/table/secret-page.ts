import { splitFrontMatter } from "../formats/markdown.ts";
import { parsedYaml } from "../formats/yaml.ts";
import { hasSecretTag, headsAudience, headsSecrets, secrecyIn } from "./secrecy.ts";

/** Obsidian and HTML both hide what lies between these, over any number of paragraphs. */
export const COMMENT_MARK = /%%|<!--|-->/g;

/** Whether a page's properties keep all of it from players. */
export function isSecretPage(page: string): boolean {
  const { yaml, line } = splitFrontMatter(page);
  return Object.entries(parsedYaml(yaml, line)[0] ?? {}).some(([key, value]) => {
    const words = [value]
      .flat()
      .filter((each) => typeof each !== "object")
      .map(String);
    if (headsSecrets(key) || headsAudience(key))
      return words.some((word) => secrecyIn(word, headsSecrets(key) ? "secret" : "shown"));
    return /^tags?$/i.test(key) && words.some(hasSecretTag);
  });
}
