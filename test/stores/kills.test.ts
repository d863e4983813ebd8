import { randomInt } from "node:crypto";
import { setTimeout as pause } from "node:timers/promises";
import { expect, test } from "vitest";
import { startServer } from "../product/server.ts";
import { everyStore, temporaryFolder } from "./places.ts";
import { newCampaign, WriteLoad } from "./write-load.ts";

const kills = Number(process.env.WAYBREAD_TEST_KILLS ?? 3);
const clients = 4;

test.for(everyStore)(
  `${kills} kills under write load lose nothing and double nothing, on %s`,
  { timeout: 120_000 + kills * 30_000 },
  async ([, newAddress], { onTestFinished, annotate }) => {
    const place = { db: await newAddress(), home: temporaryFolder() };
    let server = await startServer(place);
    onTestFinished(() => server.remove());
    let table = await newCampaign(server);
    const load = new WriteLoad();
    let cutOff = 0;

    for (let round = 0; round < kills; round++) {
      const writeUntilCutOff = async () => {
        for (;;) {
          const answer = await load.send(table).catch(() => undefined);
          if (!answer) return;
          expect(answer.status, answer.text).toBe(201);
        }
      };
      // Counted in commands first, so that the kill falls among acknowledged writes on any machine.
      const kill = async () => {
        for (let count = randomInt(1, 6); count > 0; count--) await load.store(table);
        await pause(randomInt(20));
        await server.stop("SIGKILL");
      };
      await Promise.all([kill(), ...Array.from({ length: clients }, writeUntilCutOff)]);

      server = await startServer(place);
      table = server.open(table.id);
      // These may or may not have been stored. A client sends them again, and they must end up there once.
      cutOff += load.unacknowledged.length;
      for (const mark of load.unacknowledged) await load.store(table, mark);
    }

    await load.expectAllStored(server, table);
    await annotate(`${load.acknowledged} commands, ${cutOff} of them cut off and sent again`);
  },
);
