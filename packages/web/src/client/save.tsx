import { Download } from "lucide-react";
import type { MouseEvent, ReactNode } from "react";
import { toast } from "sonner";
import { Button } from "../parts/button.tsx";
import { addressFor, call, detour, type Input, type OperationName } from "./call.ts";
import { IN_BROWSER } from "./edition.ts";
import { noteSaved } from "./last-saved.ts";
import { callWorker } from "./worker-calls.ts";

const DOWNLOAD_MILLISECONDS = 60_000;

function download(href: string, name = ""): void {
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

export function saveFile(file: File): void {
  const href = URL.createObjectURL(file);
  download(href, file.name);
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}

async function saveFromWorker(name: OperationName, input: object): Promise<void> {
  const { campaign } = input as { campaign: string };
  const isLedger = name === "exportLedger";
  // A campaign that cannot be opened can still be saved.
  const now = isLedger ? await call("campaign", { campaign }).catch(() => undefined) : undefined;
  saveFile((await callWorker(name, input)) as File);
  if (isLedger) noteSaved(campaign, now?.head);
}

/** Saves the file that an operation answers with. The service names it, and says in the name whether it has secrets. */
export function save<Name extends OperationName>(name: Name, input: Input<Name>): void {
  const fromServer = async (): Promise<void> => download(addressFor(name, input));
  const saving = IN_BROWSER
    ? saveFromWorker(name, input)
    : detour(name, input, fromServer).then((file) => file instanceof File && saveFile(file));
  saving.catch((error: Error) => toast.error(error.message));
}

interface SaveLinkProps<Name extends OperationName> {
  readonly name: Name;
  readonly input: Input<Name>;
  readonly title: string;
}

export function SaveLink<Name extends OperationName>({ name, input, title }: SaveLinkProps<Name>): ReactNode {
  function saveInstead(event: MouseEvent): void {
    event.preventDefault();
    save(name, input);
  }
  if (IN_BROWSER) return <Button icon={<Download />} title={title} run={() => save(name, input)} />;
  return (
    <a className="button" href={addressFor(name, input)} download onClick={saveInstead}>
      <Download /> {title}
    </a>
  );
}
