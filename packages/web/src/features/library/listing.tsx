import { commandToDefine, type Library, type Named, namesOfKind } from "@waybread/core";
import { Download, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useCampaign } from "../../campaign/open-campaign.ts";
import { save } from "../../client/save.tsx";
import { About, DefinitionSearch } from "../../commands/library/definition-search.tsx";
import { useSend } from "../../commands/sending/use-send.tsx";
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
  const [ask, { sendOrToast }] = [useAsk(), useSend()];
  const importing = useImport(namesOfKind(kind.type).path);
  async function begin(): Promise<void> {
    if (typeof Start === "object") open(Start);
    else open(await ask<Draft>((answer) => <Start {...{ library, answer }} />), true);
  }
  const files = (of: typeof kind.type | "house-rule", only?: string): MenuItem[] =>
    (["yaml", "json"] as const).map((format) => ({
      title: `Save as ${format.toUpperCase()}`,
      run: () => save(`${of}-${format}`, { campaign: campaign.id, [kind.field ?? kind.type]: only }),
    }));
  const starters = library.starters.filter(({ id }) => !library.own.includes(id));
  return (
    <section className="panel stack">
      <p className="soft">{form.intro}</p>
      <div className="row">
        <button type="button" className="primary" onClick={begin}>
          <Plus /> New {kind.noun}…
        </button>
        {form.isPasted && (
          <button type="button" onClick={() => importing.paste()}>
            Paste one…
          </button>
        )}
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
          const copy = {
            title: "Copy",
            run: () => open({ ...draftOf(thing), id: undefined, name: `${thing.name} (copy)` }),
          };
          const isOwn = library.own.includes(thing.id);
          const remove = kind.remove && {
            title: kind.builtIn?.(campaign.rules).some(({ id }) => id === thing.id)
              ? "Go back to the book's"
              : "Remove",
            run: () => sendOrToast({ type: kind.remove?.commandType, [kind.field ?? kind.type]: thing.id } as never),
          };
          const [main, other] = isOwn ? [edit, copy] : [copy, edit];
          return (
            <div className="bar">
              {about}
              <button type="button" aria-label={`${main.title} ${thing.name}`} onClick={main.run}>
                {main.title}
              </button>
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
            <button
              type="button"
              aria-label={`Use ${thing.name}`}
              onClick={() => sendOrToast(commandToDefine(kind, thing) as never)}
            >
              Use
            </button>
            <Menu
              title={`More for ${thing.name}`}
              items={[{ title: "Change it first", run: () => open({ ...draftOf(thing), id: undefined }) }]}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
