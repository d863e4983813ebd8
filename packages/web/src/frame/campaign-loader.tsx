import { type ReactNode, useEffect, useMemo, useRef } from "react";
import { useSearchParams } from "wouter";
import { useCached } from "../client/cache.ts";
import { IN_BROWSER } from "../client/edition.ts";
import { later, laterUnseen } from "../client/later.tsx";
import { unanswered } from "../client/request.ts";
import { Unreachable } from "../features/account/unreachable.tsx";
import { contactWith, kept, useCopies } from "../features/away/kept.ts";
import { DialogStack } from "../parts/dialog-stack.tsx";
import { Loading } from "../parts/states.tsx";
import { CampaignProvider } from "./campaign-provider.tsx";
import { Frame } from "./frame.tsx";

const KeepsCopy = laterUnseen(async () => (await import("../features/away/keeps-copy.ts")).KeepsCopy);
const ShutOut = later(async () => (await import("./shut-out.tsx")).ShutOut);

export function CampaignLoader({ id }: { id: string }): ReactNode {
  const query = { campaign: id, asOf: useSearchParams()[0].get("asOf") ?? undefined };
  const campaign = useCached("campaign", query);
  const sheets = useCached("characters", query);
  const parties = useCached("parties", query);
  useCopies();
  const { shutOut } = contactWith(id);

  const role = campaign.data?.me.role;
  const wasGm = useRef(false);
  wasGm.current ||= role === "gm";
  const isDemoted = wasGm.current && role !== undefined && role !== "gm";
  // Secrets may be in any dialog, toast or remembered answer. Only a new page is sure to have none.
  useEffect(() => void (isDemoted && location.reload()), [isDemoted]);

  const latest = useMemo(
    () =>
      campaign.data &&
      sheets.data &&
      parties.data && (
        <CampaignProvider campaign={campaign.data} everyone={sheets.data.characters} parties={parties.data.parties}>
          <DialogStack>
            <Frame />
          </DialogStack>
        </CampaignProvider>
      ),
    [campaign.data, sheets.data, parties.data],
  );
  // After an entry the three answers come one by one. The page is drawn once, when all are in.
  const drawn = useRef({ page: latest, asOf: query.asOf });
  const isUnderWay = [campaign, sheets, parties].some(({ isFetching }) => isFetching);
  if (!isUnderWay || !latest || !drawn.current.page || drawn.current.asOf !== query.asOf)
    drawn.current = { page: latest, asOf: query.asOf };

  function shown(): ReactNode {
    if (isDemoted) return <Loading />;
    const copy = shutOut && kept(id);
    if (shutOut && copy) return <ShutOut copy={copy} reason={shutOut} />;

    // What is on show outlasts a lost connection, but not a refusal.
    const failed = [campaign, sheets, parties].find(({ error, data }) => error && !(data && unanswered(error)));
    if (failed?.error) return <Unreachable error={failed.error} campaign={id} />;
    return drawn.current.page ?? <Loading />;
  }
  return (
    <>
      {!IN_BROWSER && <KeepsCopy id={id} campaign={campaign.data} error={campaign.error} />}
      {shown()}
    </>
  );
}
