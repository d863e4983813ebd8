import { FolderOpen } from "lucide-react";
import type { ReactNode } from "react";

export function FileButton({ title, onChoose }: { title: string; onChoose: (file: File) => void }): ReactNode {
  return (
    <label className="button">
      <FolderOpen /> {title}
      <input
        type="file"
        className="visually-hidden"
        onChange={({ target }) => {
          if (target.files?.[0]) onChoose(target.files[0]);
          // The same file may be chosen again, once mended.
          target.value = "";
        }}
      />
    </label>
  );
}
