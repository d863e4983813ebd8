import type { PartyView, Sheet } from "@waybread/projections";
import { useMemo } from "react";
import type { Awaiting } from "../parts/states.tsx";
import { useLatest } from "../parts/use-latest.ts";
import { useCampaign, useRead } from "./open-campaign.ts";

/** How everyone stood on one day. */
export interface EveryoneOnDay {
  /** Undefined for today. */
  readonly pastDay: number | undefined;
  readonly sheets: readonly Sheet[];
  readonly parties: readonly PartyView[];
}

/** While a day is on its way this is still the one before, so that scrubbing does not flicker. It says which it is. */
export function useDayOnShow(): Awaiting<EveryoneOnDay> {
  const { everyone, parties: partiesNow, pastDay } = useCampaign();
  const sheetsThen = useRead("characters", { day: pastDay }, !!pastDay);
  const partiesThen = useRead("parties", { day: pastDay }, !!pastDay);
  const sheets = pastDay ? sheetsThen.data?.characters : everyone;
  const parties = pastDay ? partiesThen.data?.parties : partiesNow;
  const asked = useMemo(() => sheets && parties && { pastDay, sheets, parties }, [pastDay, sheets, parties]);
  const latest = useLatest(asked);
  const error = sheetsThen.error ?? partiesThen.error;
  const refetch = (): unknown => Promise.all([sheetsThen.refetch(), partiesThen.refetch()]);
  return { data: error ? asked : latest, error, refetch };
}
