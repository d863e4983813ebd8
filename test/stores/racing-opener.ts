// One of several processes that wait for each other, then all open the same new file, round after round.
import { appendFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { openStore } from "@waybread/api/stores/open-store.ts";
import { meals } from "./entries.ts";

const [folder, name, racers, rounds] = process.argv.slice(2);
const giveUpAt = Date.now() + 100_000;

for (let round = 0; round < Number(rounds); round++) {
  const startingLine = join(folder, `${round}.ready`);
  appendFileSync(startingLine, ".");
  while (statSync(startingLine).size < Number(racers)) {
    if (Date.now() > giveUpAt) throw new Error("Another racer has dropped out.");
  }
  const store = await openStore(join(folder, `${round}.db`));
  await store.append(name, 0, [meals()]);
  await store.close();
}
