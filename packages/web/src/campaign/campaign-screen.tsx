import type { PartyView, Sheet } from "@waybread/projections";
import type { ReactNode } from "react";
import { useSearchParams } from "wouter";
import { Unreachable } from "../home/unreachable.tsx";
import { DialogStack } from "../parts/dialog-stack.tsx";
import { Loading } from "../parts/states.tsx";
import { useAnswer } from "../server/answers.ts";
import { campaignPath, unanswered } from "../server/request.ts";
import { Frame } from "./frame.tsx";
import type { Campaign } from "./sitting.ts";
import { SittingProvider } from "./sitting-provider.tsx";

export function CampaignScreen({ id }: { id: string }): ReactNode {
  const path = campaignPath(id);
  const query = { asOf: useSearchParams()[0].get("asOf") ?? undefined };
  const campaign = useAnswer<Campaign>(path, query);
  const sheets = useAnswer<{ characters: Sheet[] }>(`${path}/characters`, query);
  const parties = useAnswer<{ parties: PartyView[] }>(`${path}/parties`, query);

  // What is on show outlasts a lost connection, but not a refusal.
  const failed = [campaign, sheets, parties].find(({ error, data }) => error && !(data && unanswered(error)));
  if (failed?.error) return <Unreachable error={failed.error} />;
  if (!campaign.data || !sheets.data || !parties.data) return <Loading />;
  return (
    <SittingProvider campaign={campaign.data} everyone={sheets.data.characters} parties={parties.data.parties}>
      <DialogStack>
        <Frame />
      </DialogStack>
    </SittingProvider>
  );
}
