import { useAsk } from "../parts/dialog-stack.tsx";
import { ImportDialog } from "./import-dialog.tsx";

export type ImportKind = "roster" | "log";

/** Opens the preview of a file, or of pasted cells. */
export function useImport(kind: ImportKind): (file: Blob) => Promise<void> {
  const ask = useAsk();
  return async (file) => {
    await ask(() => <ImportDialog kind={kind} file={file} />);
  };
}
