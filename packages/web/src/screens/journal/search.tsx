import { LIMITS } from "@waybread/core";
import { type ReactNode, useState } from "react";
import { useSearchParams } from "wouter";
import { type Campaign, optionsOf, useCampaign } from "../../campaign/open-campaign.ts";
import { ENTERED_BY } from "../../commands/offered/events.precomputed.ts";
import { DayRange, type Days } from "../../features/journal/day-range.tsx";
import { EventLine } from "../../features/journal/event-line.tsx";
import { SessionSelect } from "../../features/sessions/session-select.tsx";
import { useFields } from "../../parts/fields.ts";
import { type Option, Select, TextInput } from "../../parts/inputs.tsx";
import { optionsFor } from "../../parts/wording.ts";
import { PagedLines } from "./paged-lines.tsx";

const KINDS = [
  { value: "noted", title: "Notes" },
  { value: "died", title: "Deaths" },
  { value: "collapsed", title: "Collapses" },
  { value: "recovered", title: "Recoveries" },
  { value: "day-elapsed", title: "Days' ends" },
];

/** Besides those, a kind for each command that the campaign has a use for. */
function kindsIn({ commands }: Campaign): Option<string>[] {
  const entered = [...ENTERED_BY].flatMap(([event, [command]]) =>
    commands.includes(command) && !KINDS.some(({ value }) => value === event) ? event : [],
  );
  return [...KINDS, ...optionsFor(entered).sort((one, other) => one.title.localeCompare(other.title))];
}

export function Search({ only }: { only?: "rolled" }): ReactNode {
  const { campaign, everyone, parties } = useCampaign();
  const [address] = useSearchParams();
  const [filters, filter] = useFields<Record<string, string | undefined>>({
    type: only,
    session: address.get("session") ?? undefined,
    text: address.get("text") ?? undefined,
  });
  const [days, setDays] = useState<Days>({});
  // On a phone the filters would fill the screen.
  const [hasRoom] = useState(() => matchMedia("(width >= 40rem)").matches);
  return (
    <>
      <search className="stack">
        <TextInput title="Words" type="search" maxLength={LIMITS.nameLength} {...filter("text")} />
        <details open={hasRoom}>
          <summary>Narrow it down</summary>
          <div className="fields filters">
            <Select title="Character" blank="Anyone" options={optionsOf(everyone)} {...filter("character")} />
            <Select title="Party" blank="Any" options={optionsOf(parties)} {...filter("party")} />
            <SessionSelect {...filter("session")} />
            {!only && <Select title="Kind" blank="Any" options={kindsIn(campaign)} {...filter("type")} />}
            <TextInput title="Entered by" maxLength={LIMITS.nameLength} {...filter("author")} />
            <DayRange days={days} onChange={setDays} />
          </div>
        </details>
      </search>
      <PagedLines
        of="events"
        query={{ ...filters, turningPoints: true, ...days }}
        whenEmpty="Nothing in the journal matches."
      >
        {(event) => <EventLine event={event} dated />}
      </PagedLines>
    </>
  );
}
