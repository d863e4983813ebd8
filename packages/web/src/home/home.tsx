import { useMutation } from "@tanstack/react-query";
import { Compass } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { useLocation } from "wouter";
import { Failure, Loading } from "../parts/states.tsx";
import { answers, useAnswer } from "../server/answers.ts";
import { request } from "../server/request.ts";
import { AccountMenu } from "./account-menu.tsx";
import { Cover } from "./cover.tsx";
import { NewCampaign } from "./new-campaign.tsx";
import { Restore } from "./restore.tsx";
import { type Listed, Shelf } from "./shelf.tsx";
import { Unreachable } from "./unreachable.tsx";

export default function Home(): ReactNode {
  const [, navigate] = useLocation();
  const me = useAnswer<{ name: string; owner: boolean }>("/api/me");
  const list = useAnswer<{ campaigns: Listed[] }>("/api/campaigns");
  const open = ({ id }: { id: string }): void => navigate(`/campaigns/${id}`);
  const demo = useMutation({
    mutationFn: () => request<{ id: string }>("/api/campaigns/demo", { method: "POST" }),
    onSuccess: open,
  });
  useEffect(() => {
    document.title = "Waybread";
    // No live feed watches the list, so it is asked for again on each visit.
    return () => void answers.invalidateQueries({ queryKey: ["/api/campaigns"], refetchType: "none" });
  }, []);

  const error = me.error ?? list.error;
  if (error) return <Unreachable error={error} />;
  if (!me.data || !list.data) return <Loading />;
  const { campaigns } = list.data;
  return (
    <Cover corner={<AccountMenu name={me.data.name} />}>
      {campaigns.length > 0 && <Shelf campaigns={campaigns} isOwner={me.data.owner} />}
      {me.data.owner && (
        <>
          <div className="notice">
            <Compass />
            <p>Look around first: three parties, a famine, a poisoning and a roll that was put right.</p>
            <button type="button" aria-busy={demo.isPending} onClick={() => demo.isPending || demo.mutate()}>
              Open the demo campaign
            </button>
          </div>
          <Failure error={demo.error} />
          <NewCampaign onMade={open} />
          <div>
            <Restore onMade={open} />
          </div>
        </>
      )}
    </Cover>
  );
}
