import type { EventView } from "@waybread/projections";
import type { MouseEvent, ReactNode } from "react";
import { useRouter } from "wouter";
import { type Destination, TOWN, useCampaign } from "../../campaign/open-campaign.ts";
import { useDays } from "../../campaign/use-days.ts";
import { call } from "../../client/call.ts";
import { useDismiss } from "../../parts/dialog-stack.tsx";
import { FirstFew } from "../../parts/first-few.tsx";
import { unbroken } from "../../parts/wording.ts";

interface DayLinkProps {
  readonly day: number;
  /** Null is the town. Without it, the party is the one that had the character or the entry on that day. */
  readonly party?: string | null;
  readonly character?: string;
  readonly entry?: string;
}

/** Opens the table of a day, at the party that the line is about. */
export function DayLink({ day, party, character, entry }: DayLinkProps): ReactNode {
  const { campaign, asOf, href, go } = useCampaign();
  const days = useDays();
  const dismiss = useDismiss();
  const at = (id?: string | null): Destination => ({
    screen: "/",
    day,
    ...(id !== undefined && { party: id ?? TOWN }),
  });
  const where = { campaign: campaign.id, asOf };

  /** A correction belongs to the party of what it strikes. */
  async function partyOf(events: readonly EventView[]): Promise<string | null | undefined> {
    const own = events.find((each) => each.party) ?? events.find((each) => each.party === null);
    const struck = events.flatMap((each) => each.events ?? []);
    if (own || struck.length === 0) return own?.party;
    const report = await call("day", { ...where, day }, { patient: false });
    return report.events.find((each) => struck.includes(each.id) && each.party !== undefined)?.party;
  }
  const router = useRouter();
  async function partyThen(): Promise<string | null | undefined> {
    if (party !== undefined) return party;
    if (character) return (await call("character", { ...where, id: character, day }, { patient: false })).party;
    return entry && partyOf((await call("entry", { ...where, id: entry }, { patient: false })).events);
  }
  async function open(event: MouseEvent): Promise<void> {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const destination = at(await partyThen().catch(() => undefined));
    dismiss();
    go(destination);
  }
  return (
    <a className="day-link" href={router.hrefs(router.base + href(at(party)), router)} onClick={open}>
      {days.title(day)}
    </a>
  );
}

interface StoryProps extends Pick<DayLinkProps, "party" | "character"> {
  readonly title?: string;
  readonly lines: readonly { day: number; sentence: string }[];
}

/** What befell a character or a party, newest first, each line with the way to its day. */
export function Story({ title, lines, ...whose }: StoryProps): ReactNode {
  return (
    <FirstFew title={title} items={lines.toReversed()}>
      {({ day, sentence }) => (
        <p className="dated">
          <DayLink day={day} {...whose} /> {unbroken(sentence)}
        </p>
      )}
    </FirstFew>
  );
}
