import { capitalized, commandToDefine, type Library, type Named } from "@waybread/core";
import { faultsOf, idFor } from "@waybread/projections";
import { type ReactNode, useRef, useState } from "react";
import { useSend } from "../../commands/sending/use-send.tsx";
import { Button } from "../../parts/button.tsx";
import { FormDialog } from "../../parts/dialog.tsx";
import { useAsk } from "../../parts/dialog-stack.tsx";
import { Form } from "../../parts/form.tsx";
import { EditingContext, Words } from "./draft-inputs.tsx";
import type { Draft, KindForm } from "./kind-form.ts";

/** The definition as it last made sense, so that the account of it stays put while a field is half typed. */
function WhatItDoes({ form: { kind, Account }, thing }: { form: KindForm; thing: Named | undefined }): ReactNode {
  const [last, setLast] = useState(thing);
  if (thing && JSON.stringify(thing) !== JSON.stringify(last)) setLast(thing);
  return (
    <aside className="panel stack" aria-label="What it does">
      <h3>What it does</h3>
      {!thing && <p className="notice warning">Fill in what is marked in red, and this will catch up.</p>}
      {last && (Account ? <Account thing={last} /> : <p>{kind.summary(last)}</p>)}
    </aside>
  );
}

interface EditorProps {
  readonly form: KindForm;
  readonly library: Library<Named>;
  readonly draft: Draft;
  readonly isChanged: boolean;
  /** With nothing, once it is saved or given up. */
  onChange(draft?: Draft): void;
}

export function Editor({ form, library, draft, isChanged, onChange }: EditorProps): ReactNode {
  const { kind, Fields, Panels } = form;
  const [ask, { send }] = [useAsk(), useSend()];
  const editor = useRef<HTMLDivElement>(null);
  const id = draft.id ?? idFor(draft.name ?? "", (tried) => library.definitions.some((each) => each.id === tried));
  // What was left empty is left out.
  const thing: Named = JSON.parse(JSON.stringify({ ...(form.thingOf?.(draft) ?? draft), id }));
  const faults = new Map(
    faultsOf(kind.schema, thing).map(({ path, complaint }) => [
      path.join("."),
      `${complaint.startsWith(":") ? complaint.slice(2).replace(/^Stage ".*?" /, "This stage ") : `This${complaint}`}.`,
    ]),
  );
  const isNamesake = (other: Named): boolean => other.name.toLowerCase() === draft.name?.trim().toLowerCase();
  if (!draft.id && library.definitions.some(isNamesake)) faults.set("name", `Another ${kind.noun} has this name.`);

  async function save(): Promise<void> {
    if (faults.size === 0) return (await send(commandToDefine(kind, thing) as never)) ? onChange() : undefined;
    const field = editor.current?.querySelector<HTMLElement>("[aria-invalid=true]");
    if (field) field.focus();
    else throw new Error([...faults.values()][0]);
  }
  const isSure = (): Promise<true | undefined> =>
    ask((answer) => (
      <FormDialog
        title="Drop your changes?"
        description={`${draft.name ?? capitalized(kind.noun)} has not been saved.`}
        verb="Drop them"
        submit={() => answer(true)}
        otherButtons={<Button title="Keep editing" data-first run={answer} />}
      />
    ));
  async function giveUp(): Promise<void> {
    if (!isChanged || (await isSure())) onChange();
  }
  return (
    <EditingContext value={{ draft, faults, change: onChange }}>
      <Form verb={`Save ${kind.noun}`} submit={save} otherButtons={<Button title="Cancel" run={giveUp} />}>
        <div ref={editor} className="beside definition-editor">
          <div className="stack">
            <section className="panel stack">
              <h2>{draft.id ? `Edit ${kind.noun}` : `A new ${kind.noun}`}</h2>
              {draft.id && <p className="soft">{form.onEditing}</p>}
              <div className="fields">
                <Words at={["name"]} title="Name" />
                <Fields />
              </div>
            </section>
            {Panels && <Panels library={library} />}
          </div>
          <WhatItDoes form={form} thing={kind.schema.safeParse(thing).data} />
        </div>
      </Form>
    </EditingContext>
  );
}
