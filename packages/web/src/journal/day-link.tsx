import type { ReactNode } from "react";
import { Link } from "wouter";
import { useSitting } from "../campaign/sitting.ts";
import { useDismiss } from "../parts/dialog-stack.tsx";

export function DayLink({ day, party }: { day: number; party?: string | null }): ReactNode {
  const { href } = useSitting();
  return (
    <Link className="day-link" href={href({ screen: "/", day, ...(party && { party }) })} onClick={useDismiss()}>
      Day {day}
    </Link>
  );
}
