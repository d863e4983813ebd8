import { useQuery } from "@tanstack/react-query";
import { counted, listed } from "@waybread/core";
import { Feather } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useCampaign } from "../campaign/open-campaign.ts";
import { call } from "../client/call.ts";
import { later } from "../client/later.tsx";
import { Button } from "../parts/button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { useAsk } from "../parts/dialog-stack.tsx";

const ChangesReport = later(async () => (await import("../features/journal/changes-report.tsx")).ChangesReport);

/** What others entered since this GM last did. Asked once, on arrival: after that the live feed tells. */
export function WhileAway(): ReactNode {
  const { campaign } = useCampaign();
  const ask = useAsk();
  const memory = `seen:${campaign.id}:${campaign.me.id}`;
  const [seen, setSeen] = useState(localStorage.getItem(memory));
  const { data } = useQuery({
    queryKey: ["while away", campaign.id],
    queryFn: () => call("changes", { campaign: campaign.id }),
    gcTime: 0,
  });
  const entries = data?.entries.filter(({ author }) => author.id !== campaign.me.id) ?? [];
  const latest = entries.at(-1)?.id;
  if (!data || !latest || latest === seen) return null;

  const dismiss = (): void => {
    localStorage.setItem(memory, latest);
    setSeen(latest);
  };
  const show = (): unknown =>
    ask(() => (
      <Dialog wide title="While you were away">
        <ChangesReport changes={data} />
      </Dialog>
    )).then(dismiss);
  return (
    <div className="notice">
      <Feather />
      <p>
        While you were away, {listed([...new Set(entries.map(({ author }) => author.name))])} made{" "}
        {counted(entries.length, "change")}.
      </p>
      <Button title="See what changed" run={show} />
      <Button title="Dismiss" className="quiet" run={dismiss} />
    </div>
  );
}
