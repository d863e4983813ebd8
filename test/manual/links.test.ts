import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { PAGES, ROOT, tokensOf } from "./pages.ts";

/** As GitHub makes them. */
function anchorsOf(page: string) {
  return tokensOf(page)
    .filter((_, index, all) => all[index - 1]?.type === "heading_open")
    .map(({ children }) => children.map(({ content }) => content).join(""))
    .map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, "")
        .replaceAll(" ", "-"),
    );
}

function linksOf(page: string) {
  return tokensOf(page)
    .flatMap((token) => token.attrGet("href") ?? token.attrGet("src") ?? [])
    .map(String)
    .filter((link) => !/^\w+:/.test(link))
    .map((link) => {
      const [path, anchor] = link.split("#");
      return { link, anchor, target: path ? posix.join(posix.dirname(page), path) : page };
    });
}

test.each(["README.md", "CHANGELOG.md", ...PAGES])("every link in %s leads somewhere", (page) => {
  const dead = linksOf(page).filter(
    ({ target, anchor }) => !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor)),
  );
  expect(dead.map(({ link }) => link)).toEqual([]);
});

test("every page can be reached from the README", () => {
  const reached = new Set(["README.md"]);
  for (const page of reached) for (const { target } of linksOf(page)) if (PAGES.includes(target)) reached.add(target);
  expect(PAGES.filter((page) => !reached.has(page))).toEqual([]);
});
