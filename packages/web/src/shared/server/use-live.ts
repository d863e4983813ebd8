import type { EntryView } from "@waybread/projections";
import { useEffect, useState } from "react";
import { toast } from "sonner";
import { refresh } from "./cache.ts";
import { campaignPath } from "./request.ts";

const RECONNECT_MILLISECONDS = 1_500;

/** Keeps the page level with the ledger, and says whether the connection holds. */
export function useLive(campaign: string, me: string): boolean {
  const [connected, setConnected] = useState(true);
  useEffect(() => {
    let feed: EventSource | undefined;
    let timer: number | undefined;
    function hangUp(): void {
      clearTimeout(timer);
      feed?.close();
    }
    function listen(): void {
      hangUp();
      // A browser allows six connections to one server, so hidden tabs give theirs up.
      if (document.hidden) return;
      feed = new EventSource(`${campaignPath(campaign)}/live`);
      feed.addEventListener("open", () => {
        setConnected(true);
        void refresh(campaign);
      });
      feed.addEventListener("refresh", () => void refresh(campaign));
      feed.addEventListener("entry", ({ data }) => {
        const { author, sentence }: EntryView = JSON.parse(data);
        if (author.id !== me) toast(sentence, { id: "news", description: `Entered by ${author.name}` });
        void refresh(campaign);
      });
      feed.addEventListener("error", () => {
        // Closed means refused, as after a revoked invite: a read will say why.
        if (feed?.readyState === EventSource.CLOSED) void refresh(campaign);
        hangUp();
        setConnected(false);
        timer = window.setTimeout(listen, RECONNECT_MILLISECONDS);
      });
    }
    listen();
    document.addEventListener("visibilitychange", listen);
    return () => {
      hangUp();
      document.removeEventListener("visibilitychange", listen);
    };
  }, [campaign, me]);
  return connected;
}
