import { TextDecoder } from "@exodus/bytes/encoding.js";
import { choiceOf, tooLarge, unreadable } from "./fault.ts";
import { ENCODINGS, FILE_LIMITS, type ImportQuery } from "./queries.ts";
import type { Grid } from "./table/grid.ts";

export type Contents = { readonly text: string } | { readonly sheets: readonly Grid[] };

function decoded(bytes: Buffer, encoding = "utf-8"): string {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return unreadable(
      `This is not ${encoding.toUpperCase()} text. Save it as .xlsx or "CSV UTF-8", or say how it was saved.`,
      choiceOf("encoding", "How was it saved?", ENCODINGS),
    );
  }
}

export async function contentsOf(bytes: Buffer, { encoding }: ImportQuery): Promise<Contents> {
  if (bytes.length > FILE_LIMITS.bytes)
    tooLarge(`A roster or a log can be at most ${FILE_LIMITS.bytes / 2 ** 20} MiB.`);
  const signature = bytes.toString("hex", 0, 4);
  if (signature === "d0cf11e0") unreadable("This is an old .xls workbook, or has a password. Save it as plain .xlsx.");
  if (signature === "504b0304") return { sheets: await (await import("./table/workbook.ts")).sheetsOf(bytes) };
  const text = decoded(bytes, encoding);
  if (text.trim() === "") unreadable("The file is empty.");
  if (/^\s*\{"waybread":"ledger"/.test(text))
    unreadable("This is a whole ledger. Restore it as a campaign of its own.");
  // Text copied from a chat comes with its code fence.
  return { text: text.replace(/^```\w*$/gm, "") };
}
