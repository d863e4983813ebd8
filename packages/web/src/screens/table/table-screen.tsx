import "./table.css";
import type { PartyView, Sheet } from "@waybread/projections";
import type { ReactNode } from "react";
import { membersOf, useCampaign, useRead } from "../../shared/campaign/open-campaign.ts";
import { DayJournal } from "../../shared/journal/day-journal.tsx";
import { Empty, Failure } from "../../shared/parts/states.tsx";
import { Cards } from "./cards.tsx";
import { CollapseWarning } from "./collapse-warning.tsx";
import { Emergency } from "./emergency.tsx";
import { PartyHeading } from "./party-heading.tsx";
import { Provisions } from "./provisions.tsx";
import { RosterGrid } from "./roster-grid.tsx";

export function TableScreen(): ReactNode {
  const { campaign, everyone, party, pastDay, today, runsGame } = useCampaign();
  const sheetsThen = useRead<{ characters: Sheet[] }>("characters", { day: pastDay }, !!pastDay);
  const partiesThen = useRead<{ parties: PartyView[] }>("parties", { day: pastDay }, !!pastDay);
  if (everyone.length === 0) return runsGame ? <RosterGrid /> : <Empty>Nobody has joined this campaign yet.</Empty>;

  const sheets = (pastDay && sheetsThen.data?.characters) || everyone;
  const partyThen = pastDay && partiesThen.data ? partiesThen.data.parties.find(({ id }) => id === party?.id) : party;
  const own = sheets.filter(({ id }) => campaign.me.role === "player" && campaign.me.characters?.includes(id));
  const members = membersOf(sheets, party);
  const day = pastDay ?? today;
  return (
    <div className="table-screen" aria-busy={!!pastDay && (sheetsThen.isFetching || partiesThen.isFetching)}>
      <div className="stack">
        <PartyHeading />
        {pastDay && <Failure error={sheetsThen.error ?? partiesThen.error} retry={() => sheetsThen.refetch()} />}
        {own.length > 0 && <Cards title="Your characters" sheets={own} />}
        {party && !pastDay && <Emergency party={party} members={members} />}
        {party && !pastDay && members.length > 0 && <CollapseWarning party={party} />}
        {partyThen && <Provisions party={partyThen} />}
        {members.length === 0 && (
          <Empty>{`Nobody ${pastDay ? "was" : "is"} ${party ? `with ${party.name}` : "in town"} on day ${day}.`}</Empty>
        )}
        <Cards
          key={party?.id}
          title={own.length > 0 ? "Companions" : undefined}
          sheets={members.filter((sheet) => !own.includes(sheet))}
        />
      </div>
      <aside className="journal-page" aria-label="Journal">
        <DayJournal day={day} party={party?.id} withDayBefore={!pastDay && day > 1} />
      </aside>
    </div>
  );
}
