import { type Field, fieldsOf, PRESETS, RULEBOOK, type Rules, settingsSchema } from "@waybread/core";
import { type ReactNode, useState } from "react";
import { Select } from "../../parts/inputs.tsx";
import { FieldInputs } from "./field-inputs.tsx";

const FIELDS = fieldsOf(settingsSchema).filter(({ name }) => name !== "preset");

type Props = { rules: Rules; onChange: (rules: Rules) => void };

function Inputs({ fields, rules, onChange }: Props & { fields: readonly Field[] }): ReactNode {
  const inputs = (kind: string): ReactNode => (
    <FieldInputs
      fields={fields.filter((field) => field.kind === kind && !(field.name in RULEBOOK.systems))}
      values={{ ...rules }}
      onChange={(values) => onChange(values as unknown as Rules)}
    />
  );
  function system({ name, title }: Field): ReactNode {
    const systems = RULEBOOK.systems[name];
    if (!systems) return null;
    const value = String(rules[name as keyof Rules]);
    const options = Object.entries(systems).map(([value, { title }]) => ({ value, title }));
    const onChoose = (choice?: string): void => onChange({ ...rules, [name]: choice });
    return <Select key={name} {...{ title, options, value }} help={systems[value]?.summary} onChange={onChoose} />;
  }
  return (
    <div className="stack">
      <div className="fields roomy">{fields.map(system)}</div>
      <div className="roomy-fields">{inputs("choice")}</div>
      {inputs("flag")}
      {inputs("number")}
    </div>
  );
}

/** Every setting but the preset: first those that most GMs want, with the campaign's house rules. */
export function RulesFields(props: Props): ReactNode {
  const { rules } = props;
  // As they were on opening, so that a setting does not move from under the hand that is changing it.
  const [opened] = useState(rules);
  const isHouseRule = (name: keyof Rules): boolean => opened[name] !== PRESETS[opened.preset].rules[name];
  function place({ name }: Field): "first" | "more" | "unused" {
    const { isCommon, onlyWith, feature } = RULEBOOK.settings[name] ?? {};
    if (onlyWith && rules[onlyWith[0] as keyof Rules] !== onlyWith[1]) return "unused";
    if (feature && !RULEBOOK.featuresOf(rules).includes(feature)) return "unused";
    return isCommon || isHouseRule(name as keyof Rules) ? "first" : "more";
  }
  const inputs = (where: string): ReactNode => (
    <Inputs {...props} fields={FIELDS.filter((field) => place(field) === where)} />
  );
  return (
    <>
      {inputs("first")}
      <details>
        <summary>More rules, and the numbers behind them</summary>
        {inputs("more")}
      </details>
      <details>
        <summary>Settings that these rules have no use for</summary>
        {inputs("unused")}
      </details>
    </>
  );
}
