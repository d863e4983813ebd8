import { useEffect, useRef } from "react";
import type { Campaign } from "../../campaign/open-campaign.ts";
import { refresh } from "../../client/cache.ts";
import { linkTo } from "./copy-link.ts";
import { keep, keepsCopies, kept, useCopies } from "./kept.ts";

/** The first fetch waits until the table has long been on show. */
const SETTLE_MILLISECONDS = 1_000;

export function sync(campaign: string): void {
  if (kept(campaign)) void linkTo(campaign).sync();
}

type KeepsCopyProps = { id: string; campaign: Campaign | undefined; error: Error | null };

/** Keeps a GM's copy level with the campaign. If it is no longer theirs, the server says so, and the copy is erased. */
export function KeepsCopy({ id, campaign, error }: KeepsCopyProps): null {
  useCopies();
  const isWanted = keepsCopies() && campaign?.me.role === "gm";
  const hasSettled = useRef(false);
  useEffect(() => {
    if (!campaign && !error) return undefined;
    function level(): void {
      hasSettled.current = true;
      const copy = kept(id);
      if (isWanted && campaign && (copy?.me.id ?? campaign.me.id) === campaign.me.id) {
        keep({ copy: "fetching", waiting: 0, ...copy, id, name: campaign.name, me: campaign.me });
      }
      sync(id);
    }
    const timer = setTimeout(level, hasSettled.current ? 0 : SETTLE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [id, campaign, error, isWanted]);
  useEffect(() => {
    // Another tab has played on the copy, or sent what waited.
    const follow = ({ key }: StorageEvent): unknown => key === `copy:${id}` && refresh(id);
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [id]);
  return null;
}
