import { addressOf, partsOf } from "@waybread/service/operations/address.ts";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useLocation, useSearchParams } from "wouter";
import { type Destination, type OpenCampaign, OpenCampaignContext, TOWN } from "../campaign/open-campaign.ts";

type CampaignProviderProps = Pick<OpenCampaign, "campaign" | "everyone" | "parties"> & { readonly children: ReactNode };

/** Browsers limit how often the address may change. */
const REST_MILLISECONDS = 200;

let isGoingBack = false;
function noteMove({ type }: Event): void {
  isGoingBack = type === "popstate";
}
for (const move of ["popstate", "pushState"]) addEventListener(move, noteMove, true);

function usualParty({ campaign, everyone, parties }: CampaignProviderProps): string | undefined {
  const own = everyone.find(({ id }) => campaign.me.characters?.includes(id));
  if (own) return own.party ?? TOWN;
  const afield = parties.filter(({ characters }) => characters.length > 0);
  const lastRun = afield.find(({ id }) => id === localStorage.getItem(`party:${campaign.id}`));
  return (lastRun ?? afield[0])?.id ?? (everyone.length > 0 ? TOWN : parties[0]?.id);
}

export function CampaignProvider(props: CampaignProviderProps): ReactNode {
  const { campaign, everyone, parties, children } = props;
  const [screen, navigate] = useLocation();
  const [search] = useSearchParams();
  const [scrubbed, setScrubbed] = useState<number>();
  const resting = useRef<number>(undefined);

  // A character's screen keeps their party's clock, whichever party the reader came from.
  const subject = everyone.find(({ id }) => screen === `/characters/${id}`);
  const asked = subject ? (subject.party ?? TOWN) : search.get("party");
  const partyId = asked === TOWN || parties.some(({ id }) => id === asked) ? (asked as string) : usualParty(props);
  const party = parties.find(({ id }) => id === partyId);
  const worldwide = /^\/(journal|marches|settings)/.test(screen);
  const today = party && !worldwide ? party.day : campaign.latestDay;
  const day = scrubbed ?? Number(search.get("day"));
  const pastDay = Number.isInteger(day) && day >= 1 && day < today ? day : undefined;
  const asOf = search.get("asOf") ?? undefined;

  useEffect(() => {
    if (partyId) localStorage.setItem(`party:${campaign.id}`, partyId);
    return () => clearTimeout(resting.current);
  }, [campaign.id, partyId]);

  function href(place: Destination): string {
    const { screen: path = "/", ...query } = { screen, party: partyId, day: pastDay, asOf, ...place };
    return addressOf(path, partsOf(path, query));
  }
  function go(place: Destination, replace = false): void {
    clearTimeout(resting.current);
    navigate(href(place), { replace });
    setScrubbed(undefined);
  }
  function scrub(to: number): void {
    setScrubbed(to);
    clearTimeout(resting.current);
    const settle = (): void => go({ day: to < today ? to : undefined }, search.has("day"));
    resting.current = window.setTimeout(settle, REST_MILLISECONDS);
  }
  useEffect(() => {
    // A link that is followed before the hand has come to rest wins, and carries the day with it.
    if (!screen) return;
    clearTimeout(resting.current);
    setScrubbed(undefined);
    // A new screen starts at its top. On Back, the browser puts it where it was.
    if (!isGoingBack) scrollTo(0, 0);
  }, [screen]);

  const namesToday = search.has("day") && !pastDay && scrubbed === undefined;
  useEffect(() => {
    // Or the page would slip into the past as soon as today ended.
    if (namesToday) go({ day: undefined }, true);
  });

  const runsGame = campaign.me.role === "gm" && !asOf;
  return (
    <OpenCampaignContext
      value={{ campaign, everyone, parties, party, worldwide, today, pastDay, asOf, runsGame, href, go, scrub }}
    >
      {children}
    </OpenCampaignContext>
  );
}
