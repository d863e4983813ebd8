import { type ReactNode, useEffect, useRef } from "react";
import { useDismiss } from "./dialog-stack.tsx";
import { Failure } from "./states.tsx";
import { usePress } from "./use-press.ts";

export interface FormProps {
  readonly verb: string;
  /** What it throws is shown in the form, which keeps everything typed. Resolving with true closes its dialog. */
  readonly submit: () => unknown;
  readonly otherButtons?: ReactNode;
  readonly children?: ReactNode;
}

function unfold(field: Element): void {
  const section = field.parentElement?.closest("details");
  if (!section) return;
  section.open = true;
  unfold(section);
}

export function Form({ verb, submit, otherButtons, children }: FormProps): ReactNode {
  const dismiss = useDismiss();
  const { press, busy, error } = usePress(async () => (await submit()) === true && dismiss());
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    // The server names the fields that it could not take, and they may be folded away too.
    const names = (error as { body?: { fields?: string[] } } | null)?.body?.fields;
    for (const name of (names ?? []).flatMap((path) => path.split("."))) {
      for (const field of form.current?.querySelectorAll(`[name="${CSS.escape(name)}"]`) ?? []) unfold(field);
    }
    if (error) form.current?.querySelector(":scope > [role=alert]")?.scrollIntoView({ block: "nearest" });
  }, [error]);
  return (
    <form
      ref={form}
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        press();
      }}
      // A field that is folded away cannot show what is wrong with it.
      onInvalid={({ target }) => unfold(target as Element)}
    >
      {children}
      <Failure error={error} />
      <div className="buttons">
        {otherButtons}
        <button type="submit" className="primary" aria-disabled={busy} aria-busy={busy}>
          {verb}
        </button>
      </div>
    </form>
  );
}
