import "./table.css";
import type { ReactNode } from "react";
import { isActive, membersOf, OpenCampaignContext, useCampaign } from "../../campaign/open-campaign.ts";
import { type EveryoneOnDay, useDayOnShow } from "../../campaign/use-day-on-show.ts";
import { useDays } from "../../campaign/use-days.ts";
import { later } from "../../client/later.tsx";
import { DayJournal } from "../../features/journal/day-journal.tsx";
import { Empty, Loaded } from "../../parts/states.tsx";
import { Cards, OwnCharacters } from "./cards.tsx";
import { CollapseWarning } from "./collapse-warning.tsx";
import { Morning } from "./morning.tsx";
import { PartyHeading } from "./party-heading.tsx";
import { Provisions } from "./provisions.tsx";
import { Reminders } from "./reminders.tsx";
import { SessionStrip } from "./session-strip.tsx";
import { StopNotice } from "./stop-notice.tsx";
import { RestDue, UnderWay } from "./under-way.tsx";
import { useMainStep } from "./use-main-step.ts";

const RosterGrid = later(async () => (await import("./roster-grid.tsx")).RosterGrid);

export function TableScreen(): ReactNode {
  const openCampaign = useCampaign();
  const day = useDayOnShow();
  if (openCampaign.everyone.length === 0) {
    return openCampaign.runsGame ? <RosterGrid /> : <Empty>Nobody has joined this campaign yet.</Empty>;
  }
  return (
    <Loaded to={day}>
      {(standing) => (
        // Everything on the table is about the day whose sheets it shows, even while another is on its way.
        <OpenCampaignContext value={{ ...openCampaign, pastDay: standing.pastDay }}>
          <Table {...standing} isOutdated={standing.pastDay !== openCampaign.pastDay} />
        </OpenCampaignContext>
      )}
    </Loaded>
  );
}

function Table({ sheets, parties, isOutdated }: EveryoneOnDay & { isOutdated: boolean }): ReactNode {
  const { campaign, everyone, party, pastDay, today } = useCampaign();
  const days = useDays();
  const mainStep = useMainStep(party, membersOf(everyone, party));
  const partyThen = parties.find(({ id }) => id === party?.id);
  const own = sheets.filter(({ id }) => campaign.me.role === "player" && campaign.me.characters?.includes(id));
  const members = membersOf(sheets, party).filter((sheet) => party || isActive(sheet));
  const day = pastDay ?? today;
  return (
    <div className="beside table-screen" inert={isOutdated}>
      <div className="stack">
        <PartyHeading mainStep={mainStep} place={partyThen?.place} />
        <a className="skip button" href="#journal">
          Skip to the journal
        </a>
        {own.length > 0 && <OwnCharacters sheets={own} />}
        {party && !pastDay && <SessionStrip party={party} />}
        {party && !pastDay && members.length > 0 && <StopNotice party={party} />}
        {party && !pastDay && <UnderWay party={party} members={members} mainStep={mainStep} />}
        {party && !pastDay && <RestDue party={party} />}
        {party && !pastDay && <Reminders party={party} />}
        {party && !pastDay && members.length > 0 && <CollapseWarning party={party} />}
        {partyThen && members.length > 0 && <Morning party={partyThen} />}
        {partyThen && <Provisions party={partyThen} />}
        {members.length === 0 && (
          <Empty>{`Nobody ${pastDay ? "was" : "is"} ${party ? `with ${party.name}` : "in town"} on ${days.text(day)}.`}</Empty>
        )}
        <Cards
          key={party?.id}
          title={own.length > 0 ? "Companions" : undefined}
          sheets={members.filter((sheet) => !own.includes(sheet))}
        />
      </div>
      <aside id="journal" tabIndex={-1} className="journal-page" aria-label="Journal">
        <DayJournal key={party?.id} day={day} party={party?.id} withDayBefore={!pastDay && day > 1} />
      </aside>
    </div>
  );
}
