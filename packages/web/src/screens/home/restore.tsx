import { type ReactNode, useState } from "react";
import { call } from "../../client/call.ts";
import { Button } from "../../parts/button.tsx";
import { FileButton } from "../../parts/file-button.tsx";
import { Form } from "../../parts/form.tsx";
import { TextInput } from "../../parts/inputs.tsx";

export function Restore({ onMade }: { onMade: (made: { id: string }) => void }): ReactNode {
  const [file, setFile] = useState<File>();
  const [shortName, setShortName] = useState<string>();
  if (!file) return <FileButton title="Restore a saved ledger…" onChoose={setFile} />;
  // The name that Waybread gave the file is a warning, and none for a campaign or its players' files.
  const ownName = file.name.includes("-with-secrets") ? undefined : file.name.replace(/\.\w+$/, "");
  const id = (shortName || ownName)
    ?.toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .slice(0, 60);
  const submit = (): Promise<void> => call("importLedger", { id, body: file }).then(onMade);
  return (
    <section className="panel stack">
      <h2>Restore {file.name}</h2>
      <Form verb="Restore" submit={submit} otherButtons={<Button title="Cancel" run={() => setFile(undefined)} />}>
        <TextInput
          title="Short name"
          help="It becomes a campaign of its own under this name, and replaces nothing."
          placeholder={id ?? "Made from its name"}
          value={shortName}
          onChange={setShortName}
        />
      </Form>
    </section>
  );
}
