import type { UseQueryResult } from "@tanstack/react-query";
import { TriangleAlert } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { Button } from "./button.tsx";

export function Loading({ children = "Loading…" }: { children?: string }): ReactNode {
  return (
    <p className="loading" role="status">
      <progress aria-label={children} />
      {children}
      <small className="slow">
        Waybread is slow to answer. Check that it is running, and that its computer is awake.
      </small>
    </p>
  );
}

interface NoticeProps extends ComponentProps<"div"> {
  readonly tone?: "warning" | "danger" | false;
  readonly icon?: ReactNode;
  readonly buttons?: ReactNode;
}

export function Notice({ tone, icon, buttons, children, ...native }: NoticeProps): ReactNode {
  return (
    <div className={tone ? `notice ${tone}` : "notice"} {...native}>
      {icon}
      <p>{children}</p>
      {buttons}
    </div>
  );
}

export function Failure({ error, retry }: { error: Error | null; retry?: () => void }): ReactNode {
  if (!error) return null;
  return (
    <Notice
      tone="danger"
      role="alert"
      icon={<TriangleAlert />}
      buttons={retry && <Button title="Try again" run={retry} />}
    >
      {error.message}
    </Notice>
  );
}

export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <p className="empty">{children}</p>;
}

/** An answer that may be on its way, or have failed. */
export type Awaiting<Answer> = Pick<UseQueryResult<Answer>, "data" | "error"> & { refetch(): unknown };

interface LoadedProps<Answer> {
  readonly to: Awaiting<Answer>;
  readonly children: (answer: Answer) => ReactNode;
}

export function Loaded<Answer>({ to, children }: LoadedProps<Answer>): ReactNode {
  if (to.data !== undefined) return children(to.data);
  return to.error ? <Failure error={to.error} retry={() => to.refetch()} /> : <Loading />;
}
