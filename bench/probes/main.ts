// One measurement in a process of its own: the order comes as an argument, and the figures go back as a message.
import type { ContestantName } from "../contestants/contestants.ts";
import type { Job } from "../job.ts";
import { PROBES, type ProbeName } from "./probes.ts";

export interface Order {
  readonly probe: ProbeName;
  readonly contestant: ContestantName;
  readonly job: Job;
}

const { probe, contestant, job }: Order = JSON.parse(process.argv[2] ?? "");
const figures = await PROBES[probe](job, contestant);
// A peer's pool of connections would keep the process alive.
process.send?.(figures, () => process.exit());
