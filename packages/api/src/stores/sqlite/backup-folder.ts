// The backups that Waybread makes by itself: where they are, what they are called, and which are kept.
import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join, parse, resolve } from "node:path";
import { PARTIAL } from "../new-file.ts";

/** The latest few, and the last one of each of the latest days and months on which anybody played. */
const KEPT = { latest: 2, days: 4, months: 3 } as const;
const ABANDONED_MILLISECONDS: number = 24 * 3_600_000;

export interface Backup {
  readonly file: string;
  /** As ISO 8601, in UTC. */
  readonly at: string;
  /** It is never rotated away. */
  readonly beforeUpgrade: boolean;
  /** Something in it ends before the damage that the ledger had. */
  readonly upToDamage: boolean;
}

export function backupFolder(ledger: string): string {
  const { dir, name } = parse(resolve(ledger));
  return resolve(process.env.WAYBREAD_BACKUPS || dir, `${name}-backups`);
}

/** The present moment, with no colons, which Windows does not allow in a name. */
export function timeInName(): string {
  return new Date().toISOString().replaceAll(":", "-");
}

export function nextBackup(ledger: string, occasion: "" | "-before-upgrade" = ""): string {
  return join(backupFolder(ledger), `${timeInName()}${occasion}.db`);
}

/** The latest first. Files with other names are somebody else's. */
export function backupsOf(ledger: string): Backup[] {
  return filesIn(backupFolder(ledger)).flatMap((file) => {
    const [, day, time, upgrade, damage] =
      /^([\d-]{10})T([\d-]{8}\.\d{3})Z(?:(-before-upgrade)|(-up-to-damage))?\.db$/.exec(parse(file).base) ?? [];
    if (!time) return [];
    return { file, at: `${day}T${time.replaceAll("-", ":")}Z`, beforeUpgrade: !!upgrade, upToDamage: !!damage };
  });
}

export function rotateBackups(ledger: string): void {
  const all = backupsOf(ledger).filter(({ beforeUpgrade }) => !beforeUpgrade);
  const lastOfEach = (period: string): Backup[] =>
    all.filter(({ at }, place) => !all[place - 1]?.at.startsWith(at.slice(0, period.length)));
  const kept = [
    ...all.slice(0, KEPT.latest),
    all.find(({ upToDamage }) => !upToDamage),
    ...lastOfEach("YYYY-MM-DD").slice(0, KEPT.days),
    ...lastOfEach("YYYY-MM").slice(0, KEPT.months),
  ];
  const abandoned = filesIn(backupFolder(ledger)).filter(
    (file) => parse(file).base.includes(PARTIAL) && Date.now() - statSync(file).mtimeMs > ABANDONED_MILLISECONDS,
  );
  for (const { file } of all.filter((backup) => !kept.includes(backup))) rmSync(file, { force: true });
  for (const file of abandoned) rmSync(file, { force: true });
}

function filesIn(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names
    .sort()
    .reverse()
    .map((name) => join(folder, name));
}
