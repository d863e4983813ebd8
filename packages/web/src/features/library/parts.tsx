import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../../parts/button.tsx";
import { Menu } from "../../parts/menu.tsx";
import { type Path, useField } from "./draft-inputs.tsx";

/** Something that a stage or an outcome may have. */
export interface Part {
  readonly title: string;
  /** Its field as it starts, which tells whether it is there. */
  readonly starts: Readonly<Record<string, unknown>>;
  /** The other fields that go when it does, unless another part has them too. */
  readonly along?: readonly string[];
  /** It is not offered, though it is shown if it is already there. */
  readonly isUseless?: boolean;
  readonly inputs: ReactNode;
}

/** Only the parts that are there, and a menu of the rest. */
export function Parts({ at, parts, adds }: { at: Path; parts: readonly Part[]; adds: string }): ReactNode {
  const { value = {}, fault, onChange } = useField<Record<string, unknown>>(at);
  const isThere = ({ starts }: Part): boolean => Object.keys(starts).some((field) => Object.hasOwn(value, field));
  function remove(part: Part): void {
    const staying = parts.filter((other) => other !== part && isThere(other)).flatMap(({ along = [] }) => along);
    const goes = (name: string): boolean =>
      name in part.starts || (!!part.along?.includes(name) && !staying.includes(name));
    onChange(Object.fromEntries(Object.entries(value).filter(([name]) => !goes(name))));
  }
  const offered = parts
    .filter((part) => !isThere(part) && !part.isUseless)
    .map(({ title, starts }) => ({ title, run: () => onChange({ ...value, ...starts }) }));
  return (
    <>
      {parts.filter(isThere).map((part) => (
        <div key={part.title} className="part">
          <div className="part-inputs">{part.inputs}</div>
          <IconButton icon={<X />} title={`Remove: ${part.title}`} run={() => remove(part)} />
        </div>
      ))}
      {fault && <small className="fault">{fault}</small>}
      <Menu title={adds} className="link add" items={offered}>
        <Plus /> {adds}
      </Menu>
    </>
  );
}

/** Effects under a heading of their own. */
export function PartGroup({ title, ...rest }: { title: string; at: Path; parts: readonly Part[] }): ReactNode {
  return (
    <fieldset className="part-group">
      <legend>{title}</legend>
      <Parts {...rest} adds="Add an effect" />
    </fieldset>
  );
}
