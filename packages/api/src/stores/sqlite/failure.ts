import { StoreFailure } from "@waybread/service/store/store.ts";

/** SQLite's primary result codes that have a cause of their own to report. */
export const resultCodes = {
  busy: 5,
  readOnly: 8,
  inputOutput: 10,
  corrupt: 11,
  full: 13,
  cannotOpen: 14,
  notADatabase: 26,
} as const;

const causes: Readonly<Record<number, string>> = {
  [resultCodes.busy]: "another program has it locked. Close that program and try again",
  [resultCodes.readOnly]: "the file or its folder is read-only. Allow writing to it and try again",
  [resultCodes.inputOutput]: "the disk failed to read or write, and may be full. Free some space and try again",
  [resultCodes.corrupt]:
    'the file is damaged. Go back to a backup with "waybread restore", or save what can still be read with "waybread export --up-to-damage"',
  [resultCodes.full]: "the disk is full. Free some space and try again",
  [resultCodes.cannotOpen]: "it cannot be opened. Check that it is a file, and that you may write to it and its folder",
};

export function resultCodeOf(error: unknown): number {
  // An extended code carries its primary code in the low byte.
  return ((error as { errcode?: number } | undefined)?.errcode ?? 0) & 0xff;
}

/** Whether SQLite found damage, in its own words or in ours. */
export function isDamage(error: unknown): boolean {
  return resultCodeOf(error instanceof StoreFailure ? error.cause : error) === resultCodes.corrupt;
}

export function unlessDamaged<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch (error) {
    if (isDamage(error)) return undefined;
    throw error;
  }
}

export function damaged(file: string): StoreFailure {
  return sqliteFailure(file, { errcode: resultCodes.corrupt });
}

export function notOurs(file: string): StoreFailure {
  return new StoreFailure(`${file} is not a Waybread ledger, so it was left untouched.`, { kind: "not-ours" });
}

/** Puts whatever SQLite or the file system threw in words that a GM can act on. */
export function sqliteFailure(file: string, error: unknown): StoreFailure {
  if (error instanceof StoreFailure) return error;
  const code = resultCodeOf(error);
  if (code === resultCodes.notADatabase) return notOurs(file);
  const cause = causes[code] ?? (error as Error).message;
  return new StoreFailure(`Waybread cannot use ${file}: ${cause}.`, { cause: error });
}
