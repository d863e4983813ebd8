import type { ComponentProps, ReactNode } from "react";

/** Something to do, on a button or in a menu. */
export interface Action {
  readonly title: string;
  readonly run: () => unknown;
}

interface ButtonProps extends Action, Omit<ComponentProps<"button">, "title" | "children"> {
  readonly icon?: ReactNode;
  /** Shown on pointing at it. */
  readonly hint?: string;
}

export function Button({ title, run, icon, hint, ...native }: ButtonProps): ReactNode {
  return (
    <button type="button" title={hint} onClick={() => run()} {...native}>
      {icon}
      {title}
    </button>
  );
}

/** Its title is only read out. */
export function IconButton({ title, ...rest }: ButtonProps): ReactNode {
  return <Button className="quiet icon" aria-label={title} title="" {...rest} />;
}
