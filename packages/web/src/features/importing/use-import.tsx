import { zipSync } from "fflate";
import { type ReactNode, useState } from "react";
import { Dialog } from "../../parts/dialog.tsx";
import { useAsk } from "../../parts/dialog-stack.tsx";
import { Form } from "../../parts/form.tsx";
import { TextArea } from "../../parts/inputs.tsx";
import { type ImportKind, ImportPreview, isOneThing } from "./import-preview.tsx";

const EXAMPLES: Partial<Record<ImportKind, string>> = {
  roster: "Cells with their row of headings, or one character a line: Maren, fighter 4, 31 hp, CON 15",
  "roll-tables": "From a book or a spreadsheet, one row a line: 1–4 Mist",
  log: "Cells with their row of headings, or a diary with a heading for each day: Day 1",
};

/** The text stays above its preview, so that a fault can be mended where it is. */
function Pasted({ kind, source }: { kind: ImportKind; source: string }): ReactNode {
  const [text, setText] = useState<string | undefined>(source);
  const [previewed, setPreviewed] = useState(source);
  const isPreviewed = previewed !== "" && text === previewed;
  return (
    <>
      <div className="fields">
        <TextArea title="Cells or text" placeholder={EXAMPLES[kind]} rows={6} value={text} onChange={setText} />
      </div>
      {!isPreviewed && <Form verb="Preview" submit={() => setPreviewed(text ?? "")} />}
      <div hidden={!isPreviewed}>
        {previewed && <ImportPreview key={kind === "roster" ? previewed : kind} kind={kind} source={previewed} />}
      </div>
    </>
  );
}

function ImportDialog({ kind, source }: { kind: ImportKind; source: File | string }): ReactNode {
  return (
    <Dialog
      wide
      title={isOneThing(kind) ? `Bring in a ${kind}` : `Bring in ${kind.replace("-", " ")}`}
      description="Nothing is entered until you confirm, and one undo takes it all back."
    >
      {typeof source === "string" ? <Pasted {...{ kind, source }} /> : <ImportPreview {...{ kind, source }} />}
    </Dialog>
  );
}

/** Just past what the server takes of one file, which is enough for it to say so. */
const READ_BYTES = 11 * 2 ** 20;

/** Several files go as one zip. Each is in a folder of its own, since two may have one name. */
async function asOne(files: readonly File[]): Promise<File> {
  if (files[0] && files.length === 1) return files[0];
  const parts: Record<string, Uint8Array> = {};
  for (const [index, file] of files.entries())
    parts[`file ${index}/${file.name}`] = new Uint8Array(await file.slice(0, READ_BYTES).arrayBuffer());
  return new File([zipSync(parts, { level: 1 }) as Uint8Array<ArrayBuffer>], "files.zip");
}

interface Importing {
  open(...files: File[]): Promise<void>;
  /** With no text, asks for it. */
  paste(text?: string): Promise<void>;
}

/** Opens the preview of some files, or of pasted text. */
export function useImport(kind: ImportKind): Importing {
  const ask = useAsk();
  const preview = (source: File | string): Promise<void> =>
    ask<undefined>(() => <ImportDialog kind={kind} source={source} />);
  return { open: async (...files) => preview(await asOne(files)), paste: (text = "") => preview(text) };
}
