import { Button } from "../../parts/button.tsx";
import "./definition-search.css";
import { type DefinitionKind, type Library, type Named, plain, wordsOf } from "@waybread/core";
import { type ReactNode, useState } from "react";
import { TextInput } from "../../parts/inputs.tsx";
import { Empty } from "../../parts/states.tsx";

interface SearchProps<Thing> {
  readonly kind: DefinitionKind<Thing>;
  readonly library: Library<Thing>;
  /** Is told what is left after each letter. */
  readonly onFind?: (found: readonly Thing[]) => void;
  readonly children: (thing: Thing, about: ReactNode) => ReactNode;
}

/** Best first: a name that starts so, a name that has the words, then what it does. The campaign's own win a tie. */
function matching<Thing extends Named>(kind: DefinitionKind<Thing>, library: Library<Thing>, sought = ""): Thing[] {
  const isIn = (text: string): boolean => wordsOf(sought).every((word) => plain(text).includes(word));
  const rank = ({ id, name }: Thing): number =>
    (plain(name).startsWith(plain(sought.trim())) ? 0 : isIn(name) ? 2 : 4) + (library.own.includes(id) ? 0 : 1);
  return library.definitions
    .filter((thing) => isIn(`${thing.name} ${kind.tag?.(thing) ?? ""} ${kind.summary(thing)}`))
    .sort((one, other) => rank(one) - rank(other) || one.name.localeCompare(other.name));
}

type AboutProps<Thing> = { kind: DefinitionKind<Thing>; thing: Thing; isOwn?: boolean };

export function About<Thing extends Named>({ kind, thing, isOwn }: AboutProps<Thing>): ReactNode {
  return (
    <span className="definition-about">
      <b>{thing.name}</b> {kind.tag && <span className="tag">{kind.tag(thing)}</span>}{" "}
      {isOwn && kind.builtIn && <span className="tag warning">yours</span>} <small>{kind.summary(thing)}</small>
    </span>
  );
}

/** The definitions on offer, each with what it does in a sentence. */
export function DefinitionSearch<Thing extends Named>(props: SearchProps<Thing>): ReactNode {
  const { kind, library, onFind, children } = props;
  const [sought, setSought] = useState<string>();
  const [showsAll, setShowsAll] = useState(false);
  const fitting = matching(kind, library, sought);
  const found = fitting.filter(
    (thing) => showsAll || sought || library.own.includes(thing.id) || !kind.setAside?.has(thing),
  );
  function search(text: string | undefined): void {
    setSought(text);
    if (text) onFind?.(matching(kind, library, text));
  }
  const title = `Find ${/^[aeiou]/.test(kind.noun) ? "an" : "a"} ${kind.noun}`;
  return (
    <>
      {(onFind || sought || found.length > 8) && (
        <TextInput title={title} type="search" data-first value={sought} onChange={search} />
      )}
      {found.length === 0 && library.definitions.length > 0 && <Empty>No {kind.noun} has all of those words.</Empty>}
      <ul className="lines definition-list">
        {found.map((thing) => (
          <li key={thing.id}>
            {children(thing, <About {...{ kind, thing }} isOwn={library.own.includes(thing.id)} />)}
          </li>
        ))}
        {found.length < fitting.length && (
          <li>
            <Button className="link" title={`Show the ${kind.setAside?.title}`} run={() => setShowsAll(true)} />
          </li>
        )}
      </ul>
    </>
  );
}
