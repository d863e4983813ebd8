import { readFileSync } from "node:fs";
import { COMMANDS } from "@waybread/core";
import { expect, test } from "vitest";
import { C, ROUTES } from "./every-route.ts";

const manual = readFileSync(new URL("../../docs/http-api.md", import.meta.url), "utf8");
const EXPLAINED_ONCE = ["type", "note", "dice", "cascade", "day", "before", "characters"];

test("the manual has every route, and no other", () => {
  const listed = [...manual.matchAll(/^\| `((?:GET|POST|PUT|PATCH|DELETE) \S+)`/gm)].map(([, route]) =>
    route.replace(" C", ` ${C}`),
  );
  expect(listed.sort()).toEqual(Object.keys(ROUTES).sort());
});

test("the manual has every command, with all its fields", () => {
  const rows = manual
    .slice(manual.search(/\| Command +\| Fields/))
    .split("\n")
    .map((row) => row.split("|"));
  const missing = COMMANDS.flatMap(({ shape }) => {
    const [, , fields] = rows.find(([, names]) => names?.includes(`\`${shape.type.value}\``)) ?? [];
    if (fields === undefined) return [shape.type.value];
    const own = Object.keys(shape).filter((field) => !EXPLAINED_ONCE.includes(field));
    return own
      .filter((field) => !new RegExp(`\`${field}\\??\``).test(fields))
      .map((field) => `${shape.type.value} ${field}`);
  });
  expect(missing).toEqual([]);
});
