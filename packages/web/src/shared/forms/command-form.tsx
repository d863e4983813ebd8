import { dequal } from "dequal/lite";
import { type ReactNode, useState } from "react";
import { type OpenCampaign, useCampaign } from "../campaign/open-campaign.ts";
import { useDismiss } from "../parts/dialog-stack.tsx";
import { Form } from "../parts/form.tsx";
import { TextInput } from "../parts/inputs.tsx";
import { type CommandInput, needsPreview, type Values } from "../sending/command-input.ts";
import { useSend } from "../sending/use-send.tsx";
import { FieldInputs } from "./field-inputs.tsx";
import type { Field } from "./fields.ts";
import type { OfferedCommand } from "./offered-commands.ts";
import { commandFrom, type Prefill } from "./prefill.ts";
import { WhoFields } from "./who-fields.tsx";

interface CommandFormProps {
  readonly action: OfferedCommand;
  readonly prefill: Prefill;
  /** Turns what was filled in into the command, where that is not the action's own. */
  readonly compose?: (draft: CommandInput, values: Prefill) => CommandInput;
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

function editedProfile(
  action: OfferedCommand,
  { characters = [] }: Prefill,
  { everyone }: OpenCampaign,
): Values | undefined {
  if (action.type !== "edit-character" || characters.length !== 1) return undefined;
  return everyone.find(({ id }) => id === characters[0])?.profile;
}

/** What differs from a profile. A field that was emptied is null, which clears it. */
function changesTo(profile: Values, values: Values): Values {
  const differing = Object.entries(values).filter(([name, value]) => !dequal(value, profile[name]));
  const change = (was: unknown, now: unknown): unknown =>
    was && typeof was === "object" ? changesTo(was as Values, now as Values) : (now ?? null);
  return Object.fromEntries(differing.map(([name, value]) => [name, change(profile[name], value)]));
}

function fieldsOnOffer(
  { type, fields }: OfferedCommand,
  { characters = [] }: Prefill,
  { runsGame }: OpenCampaign,
): Field[] {
  const exception = type === "set-orders" && characters.length > 0;
  return fields
    .filter(({ name }) => (runsGame || !GMS_ONLY.includes(name)) && !(exception && name === "weather"))
    .map((field) => ({ ...field, options: field.options.filter(({ value }) => exception || value !== "party") }));
}

export function CommandForm({ action, prefill, compose = (draft) => draft }: CommandFormProps): ReactNode {
  const openCampaign = useCampaign();
  const { send } = useSend();
  const dismiss = useDismiss();
  const [values, setValues] = useState<Prefill>({
    ...editedProfile(action, prefill, openCampaign),
    ...(action.accepts.has("stopOnCollapse") && { stopOnCollapse: true }),
    ...prefill,
  });
  const fields = fieldsOnOffer(action, values, openCampaign);
  const seldom = fields.filter(({ name }) => SELDOM_USED.includes(name));

  const profile = editedProfile(action, values, openCampaign);
  const changed = profile ? changesTo(profile, values) : values;
  const draft = compose(commandFrom(action, changed, openCampaign), values);

  async function submit(): Promise<void> {
    if (action.needsCharacters && !values.characters?.length) throw new Error("Choose who this is for.");
    if (profile && !fields.some(({ name }) => name in changed)) throw new Error("Nothing is different yet.");
    if (await send(draft)) dismiss();
  }
  return (
    <Form verb={needsPreview(draft) ? "Preview" : action.title} submit={submit}>
      <WhoFields action={action} prefill={values} onChange={setValues} />
      <FieldInputs
        fields={fields.filter((field) => !seldom.includes(field))}
        focus={prefill.focus}
        values={values}
        onChange={setValues}
      />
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
