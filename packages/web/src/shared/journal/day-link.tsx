import type { ReactNode } from "react";
import { Link } from "wouter";
import { useCampaign } from "../campaign/open-campaign.ts";
import { useDismiss } from "../parts/dialog-stack.tsx";

export function DayLink({ day, party }: { day: number; party?: string | null }): ReactNode {
  const { href } = useCampaign();
  return (
    <Link className="day-link" href={href({ screen: "/", day, ...(party && { party }) })} onClick={useDismiss()}>
      Day {day}
    </Link>
  );
}
