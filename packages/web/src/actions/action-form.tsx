import { dequal } from "dequal/lite";
import { type ReactNode, useState } from "react";
import { type Sitting, useSitting } from "../campaign/sitting.ts";
import { useDismiss } from "../parts/dialog-stack.tsx";
import { Form } from "../parts/form.tsx";
import { TextInput } from "../parts/inputs.tsx";
import { type Draft, needsPreview, type Values } from "../sending/draft.ts";
import { useSend } from "../sending/use-send.tsx";
import type { Action } from "./catalogue.ts";
import { Circumstances } from "./circumstances.tsx";
import { FieldInputs } from "./field-inputs.tsx";
import type { Field } from "./fields.ts";
import { drafted, type Intent } from "./intent.ts";

interface ActionFormProps {
  readonly action: Action;
  readonly intent: Intent;
  /** Turns what was filled in into the command, where that is not the action's own. */
  readonly compose?: (draft: Draft, values: Intent) => Draft;
}

const SELDOM_USED = [
  "massDice",
  "warrior",
  "swimmer",
  "overweightPounds",
  "appetite",
  "mount",
  "castingAbility",
  "saves",
];
const GMS_ONLY = ["found", "quality", "secret"];

function editedProfile(action: Action, { characters = [] }: Intent, { everyone }: Sitting): Values | undefined {
  if (action.type !== "edit-character" || characters.length !== 1) return undefined;
  return everyone.find(({ id }) => id === characters[0])?.profile;
}

function fieldsOnOffer({ type, fields }: Action, { characters = [] }: Intent, { runsGame }: Sitting): Field[] {
  const exception = type === "set-orders" && characters.length > 0;
  return fields
    .filter(({ name }) => (runsGame || !GMS_ONLY.includes(name)) && !(exception && name === "weather"))
    .map((field) => ({ ...field, options: field.options.filter(({ value }) => exception || value !== "party") }));
}

export function ActionForm({ action, intent, compose = (draft) => draft }: ActionFormProps): ReactNode {
  const sitting = useSitting();
  const { send } = useSend();
  const dismiss = useDismiss();
  const [values, setValues] = useState<Intent>({
    ...editedProfile(action, intent, sitting),
    ...(action.accepts.has("stopOnCollapse") && { stopOnCollapse: true }),
    ...intent,
  });
  const fields = fieldsOnOffer(action, values, sitting);
  const seldom = fields.filter(({ name }) => SELDOM_USED.includes(name));

  const profile = editedProfile(action, values, sitting) ?? {};
  const changed = Object.fromEntries(Object.entries(values).filter(([name, value]) => !dequal(value, profile[name])));
  const draft = compose(drafted(action, changed, sitting), values);

  async function submit(): Promise<void> {
    if (action.needsCharacters && !values.characters?.length) throw new Error("Choose who this is for.");
    if (await send(draft)) dismiss();
  }
  return (
    <Form verb={needsPreview(draft) ? "Preview" : action.title} submit={submit}>
      <Circumstances action={action} intent={values} onChange={setValues} />
      <FieldInputs fields={fields.filter((field) => !seldom.includes(field))} values={values} onChange={setValues} />
      {action.type !== "note" && (
        <details>
          <summary>{seldom.length > 0 ? "More details" : "Add a note"}</summary>
          <div className="stack">
            {seldom.length > 0 && <FieldInputs fields={seldom} values={values} onChange={setValues} />}
            <TextInput title="Note" value={values.note as string} onChange={(note) => setValues({ ...values, note })} />
          </div>
        </details>
      )}
    </Form>
  );
}
