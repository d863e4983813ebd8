import { Copy } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { toast } from "sonner";
import { Button } from "./button.tsx";

export function Copyable({ title, text, rows }: { title: string; text: string; rows: number }): ReactNode {
  const area = useRef<HTMLTextAreaElement>(null);
  function copy(): void {
    area.current?.select();
    // navigator.clipboard is missing over plain http, which is how a table's network is reached.
    toast(document.execCommand("copy") ? "Copied." : "It is selected: copy it with your keyboard.");
  }
  return (
    <div className="copyable">
      <textarea ref={area} aria-label={title} readOnly rows={rows} value={text} />
      <Button icon={<Copy />} title="Copy" run={copy} />
    </div>
  );
}
