import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Failure } from "./states.tsx";

interface FormProps {
  readonly verb: string;
  /** What it throws is shown in the form, which keeps everything typed. */
  readonly submit: () => unknown;
  readonly otherButtons?: ReactNode;
  readonly children?: ReactNode;
}

export function Form({ verb, submit, otherButtons, children }: FormProps): ReactNode {
  const { mutate, isPending, error } = useMutation({ mutationFn: async () => submit() });
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!isPending) mutate();
      }}
      // A field that is folded away cannot show what is wrong with it.
      onInvalid={({ target }) => (target as HTMLElement).closest("details")?.setAttribute("open", "")}
    >
      {children}
      <Failure error={error} />
      <div className="buttons">
        {otherButtons}
        <button type="submit" className="primary" aria-disabled={isPending} aria-busy={isPending}>
          {verb}
        </button>
      </div>
    </form>
  );
}
