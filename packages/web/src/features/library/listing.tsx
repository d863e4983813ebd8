import { commandToDefine, type Library, type Named, namesOfKind } from "@waybread/core";
import { Download, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useCampaign } from "../../campaign/open-campaign.ts";
import { save } from "../../client/save.tsx";
import { About, DefinitionSearch } from "../../commands/library/definition-search.tsx";
import type { CommandInput } from "../../commands/offered/command-input.ts";
import { useSend } from "../../commands/sending/use-send.tsx";
import { Button } from "../../parts/button.tsx";
import { useAsk } from "../../parts/dialog-stack.tsx";
import { FileButton } from "../../parts/file-button.tsx";
import { Menu, type MenuItem } from "../../parts/menu.tsx";
import { useImport } from "../importing/use-import.tsx";
import type { Draft, KindForm } from "./kind-form.ts";

interface ListingProps {
  readonly form: KindForm;
  readonly library: Library<Named>;
  /** `isTyped` if the GM has already put something into it. */
  open(draft: Draft | undefined, isTyped?: boolean): void;
}

export function Listing({ form, library, open }: ListingProps): ReactNode {
  const { kind, start: Start, draftOf = (thing) => thing } = form;
  const { campaign } = useCampaign();
  const [ask, { sends }] = [useAsk(), useSend()];
  const field = kind.field ?? kind.type;
  const importing = useImport(namesOfKind(kind.type).path);
  async function begin(): Promise<void> {
    if (typeof Start === "object") open(Start);
    else open(await ask<Draft>((answer) => <Start {...{ library, answer }} />), true);
  }
  const files = (of: typeof kind.type | "house-rule", only?: string): MenuItem[] =>
    (["yaml", "json"] as const).map((format) => ({
      title: `Save as ${format.toUpperCase()}`,
      run: () => save(`${of}-${format}`, { campaign: campaign.id, [field]: only }),
    }));
  const openCopy = (thing: Named, name = thing.name): void => open({ ...draftOf(thing), id: undefined, name });
  const starters = library.starters.filter(({ id }) => !library.own.includes(id));
  return (
    <section className="panel stack">
      <p className="soft">{form.intro}</p>
      <div className="row">
        <Button icon={<Plus />} title={`New ${kind.noun}…`} className="primary" run={begin} />
        {form.isPasted && <Button title="Paste one…" run={() => importing.paste()} />}
        <FileButton title="Bring in a file…" multiple onChoose={importing.open} />
        {library.own.length > 0 && (
          <Menu
            title="Share yours"
            items={[...files(kind.type), { title: "With the rest of your library", items: files("house-rule") }]}
          >
            <Download /> Share yours
          </Menu>
        )}
      </div>
      <DefinitionSearch {...{ kind, library }}>
        {(thing, about) => {
          const edit = { title: "Edit", run: () => open(draftOf(thing)) };
          const copy = { title: "Copy", run: () => openCopy(thing, `${thing.name} (copy)`) };
          const isOwn = library.own.includes(thing.id);
          const isOverride = kind.builtIn?.(campaign.rules).some(({ id }) => id === thing.id);
          const removal = { type: kind.remove?.commandType, [field]: thing.id } as CommandInput;
          const remove = kind.remove && sends(isOverride ? "Go back to the book's" : "Remove", removal);
          const [main, other] = isOwn ? [edit, copy] : [copy, edit];
          return (
            <div className="bar">
              {about}
              <Button title={main.title} aria-label={`${main.title} ${thing.name}`} run={main.run} />
              <Menu title={`More for ${thing.name}`} items={[other, ...files(kind.type, thing.id), isOwn && remove]} />
            </div>
          );
        }}
      </DefinitionSearch>
      {starters.length > 0 && <h3 className="subheading">Starters</h3>}
      <ul className="lines">
        {starters.map((thing) => (
          <li key={thing.id} className="bar">
            <About {...{ kind, thing }} />
            <Button aria-label={`Use ${thing.name}`} {...sends("Use", commandToDefine(kind, thing) as never)} />
            <Menu title={`More for ${thing.name}`} items={[{ title: "Change it first", run: () => openCopy(thing) }]} />
          </li>
        ))}
      </ul>
    </section>
  );
}
