import { print } from "./terminal.ts";

export function reportFailure(error: Error): void {
  process.exitCode = 1;
  print([error.message], process.stderr);
}
