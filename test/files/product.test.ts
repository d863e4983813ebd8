import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { type Server, startServer } from "../product/server.ts";
import { fixture } from "./desk.ts";

let server: Server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.remove());

function upload(table, file, query, { headers = {}, token = undefined } = {}) {
  const path = `${table.path}/imports?${new URLSearchParams(query)}`;
  return server.call("POST", path, file, {
    token,
    headers: { "content-type": "application/octet-stream", ...headers },
  });
}

test("over HTTP, a roster is previewed, stored once however often it is sent, and exported", async () => {
  const table = await server.campaign("5e");
  const preview = await upload(table, fixture("party.csv"), { kind: "roster", preview: true });
  expect(preview).toMatchObject({ status: 200, body: { reading: { format: "CSV", rows: 3 } } });

  const store = () =>
    upload(
      table,
      fixture("party.csv"),
      { kind: "roster", basis: preview.body.basis },
      { headers: { "idempotency-key": "once" } },
    );
  const [first, again] = [await store(), await store()];
  expect([first.status, again.status, again.body.entry]).toEqual([201, 201, first.body.entry]);
  expect((await table.read("characters")).characters).toHaveLength(3);

  expect(await table.read("report.md")).toContain("- **Zoë Ashdown** 20 of 31 hp");
  const log = await server.call("GET", `${table.path}/log.csv`);
  expect(log.headers.get("content-type")).toBe("text/csv; charset=utf-8");
  const copy = await server.campaign("adnd");
  expect((await upload(copy, log.text, { kind: "log" })).status).toBe(201);
  expect(await copy.read("sheets.csv")).toBe(await table.read("sheets.csv"));
});

test("over HTTP, each refusal has its status, and says what a page needs", async () => {
  const table = await server.campaign("5e");
  expect((await upload(table, "Name;HP;Appetite\nAda;9;1,250", { kind: "roster" })).body).toMatchObject({
    status: 422,
    row: 2,
    column: "Appetite",
    choice: { option: "decimal" },
    reading: { columns: [{ header: "Name", field: "name" }, {}, {}] },
  });
  const { token } = await table.invite("viewer");
  const answers = [
    await upload(table, "", { kind: "roster" }),
    await upload(table, "Ada 9", { kind: "roster", columns: "{" }),
    await upload(table, "Ada 9", { kind: "roster" }, { token }),
    await upload(table, Buffer.alloc(11 * 2 ** 20), { kind: "roster" }),
    await server.call("GET", `${table.path}/report.md?audience=gm`, undefined, { token }),
    await server.call("GET", `${table.path}/report.md?party=nobody`),
    await server.call("GET", `${table.path}/log.csv?fromDay=9&toDay=2`),
  ];
  expect(answers.map(({ status }) => status)).toEqual([422, 400, 403, 413, 403, 404, 400]);
});

test("on the command line, a refusal names the option that settles it", async () => {
  const { id } = await server.campaign("adnd");
  const run = (...words) => server.cli(...words, "--campaign", id);
  writeFileSync(join(server.home, "party.csv"), Buffer.from("Name,Vigour\nZo\xeb,9", "latin1"));

  expect((await run("import-roster", "party.csv")).stderr).toContain("Add --encoding windows-1252");
  const words = ["import-roster", "party.csv", "--encoding", "windows-1252"];
  expect((await run(...words)).stderr).toContain("Headers: Name, Vigour.");
  expect((await run(...words, "--columns", "Vigour=max-hp")).stdout).toContain("No hit die given: d8 (Zoë).");

  writeFileSync(join(server.home, "diary.csv"), "Day,Who,Action,Amount\n3,zoe,damage,2");
  expect((await run("import-log", "diary.csv")).code).toBe(0);
  expect((await run("report")).stdout).toContain("- **Zoë** 7 of 9 hp");
  await run("export-log", "log.csv");
  expect(readFileSync(join(server.home, "log.csv"), "utf8")).toContain("3,,party,zoe,damage,2,");
});

test("over HTTP, large files and small ones that arrive together are each answered", async () => {
  const table = await server.campaign("5e");
  const junk = `Name,HP\n${"Somebody,9\n".repeat(20_000)}`;
  const files = [junk, "Ada 9", junk, "Bo 9"];
  const answers = await Promise.all(files.map((file) => upload(table, file, { kind: "roster" })));
  expect(answers.map(({ status }) => status)).toEqual([413, 201, 413, 201]);
});
