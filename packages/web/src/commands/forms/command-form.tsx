import { type Field, ORDINARY_PROFILE, type Values } from "@waybread/core";
import type { Sheet } from "@waybread/projections";
import { dequal } from "dequal/lite";
import { type ReactNode, useState } from "react";
import { type OpenCampaign, useCampaign } from "../../campaign/open-campaign.ts";
import { Form } from "../../parts/form.tsx";
import { TextInput } from "../../parts/inputs.tsx";
import { type CommandInput, needsPreview } from "../offered/command-input.ts";
import type { OfferedCommand } from "../offered/offered-commands.ts";
import { useSend } from "../sending/use-send.tsx";
import { FieldInputs, isLongText } from "./field-inputs.tsx";
import { commandFrom, type Prefill } from "./prefill.ts";
import { WhoFields } from "./who-fields.tsx";

export interface ActionFormProps {
  readonly action: OfferedCommand;
  readonly prefill: Prefill;
}

interface CommandFormProps extends ActionFormProps {
  /** Turns what was filled in into the command, where that is not the action's own. */
  readonly compose?: (draft: CommandInput, values: Prefill) => CommandInput;
  /** In place of the action's own fields. */
  readonly fieldsFor?: (values: Prefill) => readonly Field[];
  /** What is still wanting, where the server could not tell. */
  readonly check?: (values: Prefill) => string | false;
}

function editedProfile(
  { whom }: OfferedCommand,
  { characters }: Prefill,
  everyone: readonly Sheet[],
): Values | undefined {
  return whom?.one && characters?.length === 1 ? everyone.find(({ id }) => id === characters[0])?.profile : undefined;
}

/** What differs from a profile. A field that was emptied goes back to the usual, or with null is cleared. */
function changesTo(profile: Values, values: Values, usual: Values = { ...ORDINARY_PROFILE }): Values {
  const change = (name: string, value: unknown): unknown =>
    value && typeof value === "object" && !Array.isArray(value)
      ? changesTo(Object(profile[name]), value as Values, Object(usual[name]))
      : (value ?? usual[name] ?? null);
  const differing = Object.entries(values).filter(([name, value]) => !dequal(value, profile[name]));
  return Object.fromEntries(differing.map(([name, value]) => [name, change(name, value)]));
}

function fieldsOnOffer({ whom, fields }: OfferedCommand, { characters = [] }: Prefill): Field[] {
  const exception = characters.length > 0;
  return fields
    .filter(({ name }) => !(exception && whom?.partyFields?.includes(name)))
    .map((field) => ({
      ...field,
      required: field.required || (!!whom?.one && ["name", "maxHp"].includes(field.name)),
      options: field.options.filter(({ value }) => exception || value !== "party"),
    }));
}

/** Whether a field is folded away. */
function isSeldom({ atAGlance }: OfferedCommand, name: string, prefill: Prefill, { party }: OpenCampaign): boolean {
  if (!atAGlance || name in prefill || name === prefill.focus) return false;
  return name === "items" ? Object.keys(party?.items ?? {}).length === 0 : !atAGlance.includes(name);
}

export function CommandForm(props: CommandFormProps): ReactNode {
  const { action, prefill, compose = (draft) => draft, fieldsFor, check } = props;
  const openCampaign = useCampaign();
  const { send } = useSend();
  const { everyone } = openCampaign;
  const [values, setValues] = useState<Prefill>({
    ...editedProfile(action, prefill, everyone),
    ...action.usual,
    ...prefill,
  });
  const fields = fieldsFor?.(values) ?? fieldsOnOffer(action, values);
  // It is beside the button, which stays in sight however long the form.
  const secret = fields.filter(({ name }) => name === "secret");
  const seldom = fields.filter(({ name }) => name !== "secret" && isSeldom(action, name, prefill, openCampaign));

  const profile = editedProfile(action, values, everyone);
  const changed = profile ? changesTo(profile, values) : values;
  const draft = compose(commandFrom(action, changed, openCampaign), values);

  function submit(): Promise<boolean> {
    if (action.needsCharacters && !values.characters?.length) throw new Error("Choose who this is for.");
    if (profile && !fields.some(({ name }) => name in changed)) throw new Error("Nothing is different yet.");
    const wanting = check?.(values);
    if (wanting) throw new Error(wanting);
    return send(draft);
  }
  // Some inputs keep their own text, so they start afresh once a profile is chosen.
  const inputs = (some: readonly Field[]): ReactNode => (
    <FieldInputs key={profile && "profile"} fields={some} focus={prefill.focus} values={values} onChange={setValues} />
  );
  const more = seldom.some(({ name }) => name === "items") ? "Torches and more" : "More details";
  return (
    <Form
      verb={needsPreview(draft) ? "Preview" : action.title}
      submit={submit}
      otherButtons={secret.length > 0 && inputs(secret)}
    >
      <WhoFields action={action} prefill={values} onChange={setValues} />
      {inputs(fields.filter((field) => !seldom.includes(field) && !secret.includes(field)))}
      {!fields.some(isLongText) && (
        <details open={!!prefill.note}>
          <summary>{seldom.length > 0 ? more : "Add a note"}</summary>
          <div className="stack">
            {seldom.length > 0 && inputs(seldom)}
            <TextInput title="Note" value={values.note as string} onChange={(note) => setValues({ ...values, note })} />
          </div>
        </details>
      )}
    </Form>
  );
}
