import "./home.css";
import { Compass } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { useLocation } from "wouter";
import { cache, useCached } from "../../client/cache.ts";
import { call } from "../../client/call.ts";
import { IN_BROWSER, IS_WIPED_WEEKLY } from "../../client/edition.ts";
import { later, laterUnseen } from "../../client/later.tsx";
import { AccountMenu } from "../../features/account/account-menu.tsx";
import { OuterPage } from "../../features/account/outer-page.tsx";
import { Unreachable } from "../../features/account/unreachable.tsx";
import { Button } from "../../parts/button.tsx";
import { Failure, Loading } from "../../parts/states.tsx";
import { usePress } from "../../parts/use-press.ts";
import { moment } from "../../parts/wording.ts";
import { CampaignList } from "./campaign-list.tsx";
import { NewCampaign } from "./new-campaign.tsx";

const Restore = laterUnseen(async () => (await import("./restore.tsx")).Restore);
const InstallFirst = later(async () => (await import("../../features/safekeeping/install-first.tsx")).InstallFirst);
const KeptCopies = laterUnseen(async () => (await import("../../features/away/kept-copies.tsx")).KeptCopies);

function LastBackup(): ReactNode {
  // No live feed watches the backups.
  const { data } = useCached("backups", {}, { staleTime: 0, refetchInterval: 15_000 });
  if (!data?.backups) return null;
  const { folder, latest, problem } = data.backups;
  return (
    <div className="stack">
      {problem && <Failure error={new Error(problem)} />}
      <small>
        {latest ? `Last backed up ${moment(latest)}, in ` : "No backup yet. They are made as you play, in "}
        <code>{folder}</code>
      </small>
    </div>
  );
}

export function HomeScreen(): ReactNode {
  const [, navigate] = useLocation();
  const me = useCached("me", {});
  const list = useCached("campaigns", {});
  const open = ({ id }: { id: string }): void => navigate(`/campaigns/${id}`);
  const demo = usePress(() => call("demo", {}).then(open));
  useEffect(() => {
    document.title = "Waybread";
    // No live feed watches the list, so it is asked for again on each visit.
    return () => void cache.invalidateQueries({ queryKey: ["campaigns"], refetchType: "none" });
  }, []);

  const error = me.error ?? list.error;
  const copies = <KeptCopies listed={error ? undefined : list.data?.campaigns} error={error} />;
  if (error) return <Unreachable error={error}>{copies}</Unreachable>;
  if (!me.data || !list.data) return <Loading />;
  const { campaigns } = list.data;
  return (
    <OuterPage corner={<AccountMenu name={me.data.name} isGm={me.data.owner} />}>
      {copies}
      {campaigns.length > 0 && <CampaignList campaigns={campaigns} isOwner={me.data.owner} />}
      {me.data.owner && (
        <>
          <div className="notice">
            <Compass />
            <p>Look around first: three parties, a famine, a poisoning and a roll that was put right.</p>
            <Button title="Open the demo campaign" aria-busy={demo.busy} run={demo.press} />
          </div>
          <Failure error={demo.error} />
          {IS_WIPED_WEEKLY ? (
            <InstallFirst />
          ) : (
            <>
              <NewCampaign onMade={open} />
              <div>
                <Restore onMade={open} />
              </div>
            </>
          )}
          {IN_BROWSER ? (
            <small>
              Campaigns stay in this browser. To invite players or post to Discord, save one to a file, and restore that
              on a Waybread server.
            </small>
          ) : (
            campaigns.length > 0 && <LastBackup />
          )}
        </>
      )}
    </OuterPage>
  );
}
