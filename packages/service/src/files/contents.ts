import { TextDecoder } from "@exodus/bytes/encoding.js";
import { basename } from "pathe";
import { uint8ArrayToHex } from "uint8array-extras";
import { at, choiceOf, placed, tooLarge, unreadable } from "./fault.ts";
import { unzipped } from "./formats/zip.ts";
import { ENCODINGS, FILE_LIMITS, type ImportQuery } from "./queries.ts";
import type { GridSource } from "./table/grid.ts";
import { secretPartOf } from "./table/secrecy.ts";

/** A file as it was sent. Pasted text has no name. */
export interface SentFile {
  readonly name: string | undefined;
  /** With its folders, if it came in a zip. */
  readonly path?: string;
  readonly bytes: Uint8Array;
}

export type OpenFile = GridSource & { readonly name: string | undefined };

export type TextFile = OpenFile & { readonly text: string };

/** What a zipped folder or a workbook holds besides anything that we read. */
const CLUTTER =
  /\/$|(^|\/)(\.(?!rels$)|__MACOSX\/)|\.(png|jpe?g|gif|webp|svg|bmp|emf|wmf|bin|pdf|mp3|canvas|base|ini|db)$/i;
const WHOLE_FENCE = /^(\s*)```(?!statblock)\w*(\n[^`]*)```\s*$/;

function textOf(bytes: Uint8Array, encoding = "utf-8"): string {
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const fault = `This is not ${encoding.toUpperCase()} text. Save it as .xlsx or "CSV UTF-8", or say how it was saved.`;
    return unreadable(fault, choiceOf("encoding", "How was it saved?", ENCODINGS));
  }
  if (/^\s*\{"waybread":"ledger"/.test(text))
    unreadable("This is a whole ledger. Restore it as a campaign of its own.");
  return text.replace(/\r\n?/g, "\n").replace(WHOLE_FENCE, "$1$2");
}

/** Opens what was sent, with a zip of files as those files. The limits on unpacking hold for all of them together. */
export async function openFiles(sent: readonly SentFile[], { encoding }: ImportQuery): Promise<OpenFile[]> {
  const spent = { bytes: 0, cells: 0 };

  async function open({ name, path = name, bytes }: SentFile, label?: string, isZipped?: true): Promise<OpenFile[]> {
    if (bytes.length > FILE_LIMITS.bytes) tooLarge(`A file can be at most ${FILE_LIMITS.bytes / 2 ** 20} MiB.`);
    const named = { name, label, secretName: secretPartOf(path) };
    const signature = uint8ArrayToHex(bytes.subarray(0, 4));
    if (signature === "d0cf11e0")
      unreadable("This is an old .xls workbook, or has a password. Save it as plain .xlsx.");
    if (signature !== "504b0304") return [{ ...named, text: textOf(bytes, encoding) }];

    const parts = unzipped(bytes, (inner) => !CLUTTER.test(inner), spent);
    if (parts.has("xl/workbook.xml"))
      return [{ ...named, sheets: await (await import("./table/workbook.ts")).sheetsOf(parts, spent) }];
    if (isZipped || parts.size === 0 || [...parts.keys()].some((inner) => inner.endsWith(".xml")))
      unreadable("This is not an .xlsx workbook. Save it as .xlsx or CSV.");
    const files = [...parts].map(([inner, part]) => ({
      name: basename(inner).slice(0, 200),
      path: `${named.secretName ?? ""}/${inner}`,
      bytes: part,
    }));
    return openAll(files, true);
  }

  async function openAll(files: readonly SentFile[], isZipped?: true): Promise<OpenFile[]> {
    const opened: OpenFile[] = [];
    for (const file of files) {
      const label = isZipped || files.length > 1 ? file.name : undefined;
      const inside = open(file, label, isZipped).catch((error) => Promise.reject(placed(error, { file: label })));
      opened.push(...(await inside));
    }
    return opened;
  }

  const files = (await openAll(sent)).filter((file) => !("text" in file) || file.text.trim() !== "");
  return files.length > 0 ? files : unreadable("The file is empty.");
}

/** A folder has notes about other things too, and one of those must not refuse the rest. */
export function isNoteAmongOthers(file: OpenFile): file is TextFile {
  return "text" in file && /\.(md|markdown|txt)$/i.test(file.label ?? "");
}

/** What each file holds, in order. A refusal names its file. */
export function readEach<Item>(files: readonly OpenFile[], read: (file: OpenFile) => readonly Item[]): Item[] {
  return files.flatMap((file) => at({ file: file.label }, () => read(file)));
}
