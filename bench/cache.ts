import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { dirname } from "node:path";

/** Has `make` write the file unless it is there. A run that is interrupted leaves nothing that passes for it. */
export async function madeOnce(file: string, make: (unfinished: string) => Promise<void>): Promise<string> {
  if (existsSync(file)) return file;
  const unfinished = `${file}.unfinished`;
  mkdirSync(dirname(file), { recursive: true });
  for (const suffix of ["", "-wal", "-shm"]) rmSync(unfinished + suffix, { force: true });
  await make(unfinished);
  renameSync(unfinished, file);
  return file;
}

/** A name beside the campaign. It has an event's id in it, so that a campaign played again gets new files. */
export function beside({ file, fall }: { file: string; fall: string }, ending: string): string {
  return file.replace(/\.db$/, `-${fall}-${ending}`);
}
