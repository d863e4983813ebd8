import { copyFileSync, createReadStream, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { Invites } from "@waybread/api/access/invites.ts";
import { Campaigns } from "@waybread/api/ledger/campaigns.ts";
import { FORMAT } from "@waybread/api/ledger/chain.ts";
import { exportLedger } from "@waybread/api/ledger/export.ts";
import { importLedger } from "@waybread/api/ledger/import.ts";
import { verify } from "@waybread/api/ledger/verify.ts";
import { openStore } from "@waybread/api/stores/open-store.ts";
import { EVENTS } from "@waybread/core";
import { OWNER } from "@waybread/projections";
import { describe, expect, onTestFinished, test } from "vitest";
import { linesByDay } from "./days.ts";

const sample = (format: number, file: string) => join(import.meta.dirname, `v${format}`, file);

async function opened(from?: string) {
  const folder = mkdtempSync(join(tmpdir(), "waybread-"));
  if (from) copyFileSync(from, join(folder, "ledger.db"));
  const store = await openStore(join(folder, "ledger.db"));
  onTestFinished(async () => {
    await store.close();
    rmSync(folder, { recursive: true });
  });
  return new Campaigns(store);
}

describe.each(Array.from({ length: FORMAT }, (_, index) => index + 1))("format %i", (format) => {
  const days = readFileSync(sample(format, "days.jsonl"), "utf8").split("\n");

  test("its SQLite file opens whole, and takes more", async () => {
    const campaigns = await opened(sample(format, "ledger.db"));
    const ledger = await campaigns.ledger("sample");
    expect((await linesByDay(ledger)).split("\n")).toEqual(days);
    expect(await new Invites(campaigns).list("sample")).toMatchObject([{ role: "player", characters: ["jepper"] }]);
    expect(await campaigns.list()).toMatchObject([{ id: "sample", archived: true }]);
    await ledger.send(OWNER, { type: "pass-days", party: "north", days: 1 });
    expect((await verify(campaigns, "sample")).problem).toBeUndefined();
  });

  test("its export imports to the same days", async () => {
    const campaigns = await opened();
    const id = await importLedger(campaigns, undefined, createReadStream(sample(format, "export.jsonl")));
    expect((await linesByDay(await campaigns.ledger(id))).split("\n")).toEqual(days);
  });
});

test("the present format's samples use every type of event, and are what this release writes", async () => {
  const exported = await text(exportLedger(await opened(sample(FORMAT, "ledger.db")), "sample"));
  expect(exported).toBe(readFileSync(sample(FORMAT, "export.jsonl"), "utf8"));
  const events = exported
    .trimEnd()
    .split("\n")
    .flatMap((line) => JSON.parse(line).entry?.events ?? []);
  expect(new Set(events.map(({ type }) => type))).toEqual(new Set(EVENTS.map(({ shape }) => shape.type.value)));
});
