import "./time.css";
import { CalendarDays, ChevronLeft, ChevronRight, History } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { isActive, membersOf, TOWN, useCampaign } from "../campaign/open-campaign.ts";
import { useDays } from "../campaign/use-days.ts";
import { laterDialog } from "../client/later.tsx";
import { Button, IconButton } from "../parts/button.tsx";
import { useAsk } from "../parts/dialog-stack.tsx";

const MonthDialog = laterDialog(async () => (await import("./month/month-dialog.tsx")).MonthDialog);

/** Scrolls the tabs, and not the page, until this one is in sight. */
function bringIntoSight(tab: HTMLAnchorElement | null): void {
  // Laying it out asks for its font, which may change every width when it comes.
  tab?.getBoundingClientRect();
  void document.fonts.ready.then(() => {
    const tabs = tab?.parentElement;
    if (tabs) tabs.scrollLeft += tab.getBoundingClientRect().right - tabs.getBoundingClientRect().right;
  });
}

function PartyTabs(): ReactNode {
  const { everyone, parties, party, worldwide, href } = useCampaign();
  const days = useDays();
  const [screen] = useLocation();
  const stay = screen.startsWith("/characters") || worldwide ? "/" : screen;
  const townsfolk = membersOf(everyone, undefined).filter(isActive).length;
  const tabs = parties
    .filter((each) => each === party || each.characters.length > 0)
    .map(({ id, name, day }) => ({ id, name, detail: days.text(day) }))
    .concat(townsfolk > 0 || !party ? { id: TOWN, name: "Town", detail: String(townsfolk) } : []);
  if (tabs.length < 2) return null;
  return (
    <nav className="tabs parties" aria-label="Parties">
      {tabs.map(({ id, name, detail }) => (
        <Link
          key={id}
          ref={id === (party?.id ?? TOWN) ? bringIntoSight : undefined}
          href={href({ party: id, screen: stay })}
          aria-current={id === (party?.id ?? TOWN) && !worldwide ? "true" : undefined}
        >
          {name} <small>{detail}</small>
        </Link>
      ))}
    </nav>
  );
}

function Scrubber(): ReactNode {
  const { campaign, today, pastDay, scrub } = useCampaign();
  const days = useDays();
  const ask = useAsk();
  const day = pastDay ?? today;
  const step = (title: string, to: number, icon: ReactNode): ReactNode => {
    const exists = to >= 1 && to <= today;
    return (
      <IconButton icon={icon} title={title} aria-disabled={!exists} data-repeats run={() => exists && scrub(to)} />
    );
  };
  return (
    <div className="bar scrubber" data-dated={campaign.calendar !== null}>
      {step("Day before", day - 1, <ChevronLeft />)}
      <input
        type="range"
        aria-label="Day on show"
        aria-valuetext={`${days.title(day)} (${day} of ${today})`}
        min={1}
        max={today}
        value={day}
        onChange={({ target }) => scrub(target.valueAsNumber)}
      />
      {step("Day after", day + 1, <ChevronRight />)}
      <button
        type="button"
        aria-label={`${days.title(day)}: open the calendar`}
        onClick={() => ask(() => <MonthDialog />)}
      >
        <CalendarDays /> <span className="clipped">{days.title(day)}</span>
      </button>
    </div>
  );
}

export function TimeBar(): ReactNode {
  const { campaign, today, pastDay, asOf, runsGame, go } = useCampaign();
  const days = useDays();
  return (
    <>
      <div className="row time-bar">
        <PartyTabs />
        {(today > 1 || campaign.calendar) && <Scrubber />}
      </div>
      {(pastDay || asOf) && (
        <div className="bar looking-back" role="status">
          <History />
          <p>
            {pastDay && <strong>Looking back at the end of {days.text(pastDay)}. </strong>}
            {asOf && <strong>This is the ledger as it stood after an earlier entry. </strong>}
            {runsGame && <span>What you enter now goes into that day.</span>}
          </p>
          <Button
            title={asOf ? "Back to the present" : `Back to ${days.text(today)}`}
            run={() => go({ day: undefined, asOf: undefined })}
          />
        </div>
      )}
    </>
  );
}
