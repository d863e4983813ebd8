import { Refusal, refuse } from "@waybread/projections";
import { Damaged } from "@waybread/service/ledger/chain.ts";
import { StoreFailure } from "@waybread/service/store/store.ts";
import * as z from "zod";
import { Invites } from "../access/invites.ts";
import { makeBackup } from "../backups/backups.ts";
import { Webhooks } from "../discord/webhooks.ts";
import { isFile } from "../stores/open-store.ts";
import { restore } from "../stores/sqlite/backup.ts";
import { backupFolder, backupsOf, sharedBackups } from "../stores/sqlite/backup-folder.ts";
import { plainCommand, type Subcommand } from "./grammar/define.ts";
import { withoutBackups } from "./opening.ts";
import { timeText } from "./show/journal.ts";
import { listing } from "./table.ts";
import { said } from "./terminal.ts";

function ledgerFile(db: string): string {
  return isFile(db) ? db : refuse('Only a file is backed up this way. Use "waybread copy --to FILE".');
}

/** False if the file that was replaced cannot say who had been shut out. */
async function keepShutOut(db: string, replaced: string): Promise<boolean> {
  try {
    await withoutBackups(replaced, (later) =>
      withoutBackups(db, async (restored) => {
        await new Invites(restored).keepLimitsOf(new Invites(later));
        await new Webhooks(restored).keepOnlyThoseOf(new Webhooks(later));
      }),
    );
    return true;
  } catch (error) {
    if (error instanceof StoreFailure || error instanceof Damaged) return false;
    throw error;
  }
}

function latestBackup(db: string): string {
  const [latest] = backupsOf(db);
  if (latest) return latest.file;
  const others = sharedBackups(db).map(({ file }) => `\n  ${file}`);
  const advice =
    others.length > 0 ? `Name a file, such as the latest of another ledger:${others.join("")}` : "Name a file.";
  throw new Refusal("unknown", `This ledger has no backup in ${backupFolder(db)}. ${advice}`);
}

export const BACKUPS: readonly Subcommand[] = [
  plainCommand({
    name: "backup",
    description: "Copy the ledger file, even while the server runs",
    schema: () =>
      z.object({ file: z.string().optional().describe("A new file; one more automatic backup unless given") }),
    bare: ["file"],
    examples: ["", "before-the-siege.db"],
    run(named, { db }) {
      const { file, damage } = makeBackup(ledgerFile(db), named.file);
      return said({ file, damage }, `Backed up to ${file}.`, damage);
    },
  }),
  plainCommand({
    name: "backups",
    description: "List the automatic backups, the latest first",
    run(_, { db }) {
      const backups = backupsOf(ledgerFile(db));
      const rows = backups.map(({ at, file }) => [timeText(at), file]);
      return said({ backups }, listing(rows, "There is no backup yet.", ["Made", "File"]));
    },
  }),
  plainCommand({
    name: "restore",
    description: "Put every campaign back as a backup has it. The present file is kept",
    schema: () => z.object({ file: z.string().optional().describe("A backup; the latest automatic one unless given") }),
    bare: ["file"],
    examples: ["", "before-the-siege.db"],
    async run(named, options) {
      const db = ledgerFile(options.db);
      const file = named.file ?? latestBackup(db);
      const passedOver = !named.file && backupsOf(db).find((each) => each.inFuture && each.file !== file);
      const replaced = restore(file, db);
      return said(
        { file, replaced },
        `Restored from ${file}.`,
        file.endsWith("-up-to-damage.db") && "What was damaged when it was made ends just before the damage.",
        passedOver && `${passedOver.file} was passed over, since its date is in the future.`,
        replaced && `What was there is kept as ${replaced}.`,
        replaced && (await keepShutOut(db, replaced))
          ? "Links and Discord webhooks that you have removed since stay dead. Any that you have added since must be added again."
          : "Invites and Discord webhooks are as they were then. Remove again any that you have removed since.",
      );
    },
  }),
];
