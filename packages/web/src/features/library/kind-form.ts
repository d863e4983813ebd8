import type { DefinitionKind, Library, Named } from "@waybread/core";
import type { ComponentType, ReactNode } from "react";
import type { Answer } from "../../parts/dialog-stack.tsx";

/** A definition as it is being edited, which need not yet be a valid one. A new one takes its id from its name. */
export interface Draft {
  readonly id?: string | undefined;
  readonly name?: string | undefined;
}

export interface StartProps<Thing, Typed> {
  readonly library: Library<Thing>;
  readonly answer: Answer<Typed>;
}

/** All that the page needs to list and edit one kind of definition. */
export interface KindForm<Thing extends Named = Named, Typed extends Draft = Draft> {
  readonly kind: DefinitionKind<Thing>;
  /** Heads its list. */
  readonly intro: ReactNode;
  /** From when an edit holds. */
  readonly onEditing: string;
  /** A new one, or a dialog that asks for its start. */
  readonly start: Typed | ComponentType<StartProps<Thing, Typed>>;
  /** It can be pasted from a book. */
  readonly isPasted?: true;
  /** Both ways, where a draft has another shape. */
  draftOf?(thing: Thing): Typed;
  thingOf?(draft: Typed): object;
  /** Inputs beside its name, and then any further panels. They reach the draft through `useField`. */
  readonly Fields: ComponentType;
  readonly Panels?: ComponentType<{ library: Library<Thing> }>;
  /** What it does, if more than its summary. */
  readonly Account?: ComponentType<{ thing: Thing }>;
}
