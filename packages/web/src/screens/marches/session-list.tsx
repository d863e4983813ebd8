import { listed } from "@waybread/core";
import type { SessionView } from "@waybread/projections";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { nameIn, useCampaign, useRead } from "../../campaign/open-campaign.ts";
import { realDate, sessionName } from "../../campaign/session-words.ts";
import { useDays } from "../../campaign/use-days.ts";
import { RecapDialog } from "../../features/sessions/recap-dialog.tsx";
import { SessionDialog } from "../../features/sessions/session-dialog.tsx";
import { useEndSession } from "../../features/sessions/use-session-commands.tsx";
import { Button } from "../../parts/button.tsx";
import { useAsk } from "../../parts/dialog-stack.tsx";
import { Menu } from "../../parts/menu.tsx";
import { Empty, Loaded } from "../../parts/states.tsx";

const PAGE = 20;

function SessionLine({ session }: { session: SessionView }): ReactNode {
  const { everyone, parties, runsGame, go, href } = useCampaign();
  const days = useDays();
  const ask = useAsk();
  const endSession = useEndSession();
  const { id, party, gm, playedOn, fromDay, toDay, characters } = session;
  const running = parties.find((each) => each.session?.id === id);
  const when = toDay === null ? `from ${days.text(fromDay)}` : days.span(fromDay, toDay);
  return (
    <li className="bar session-line">
      <div>
        <h2>
          {sessionName(session)} {toDay === null && <span className="tag">Running</span>}
        </h2>
        <p className="soft">
          {realDate(playedOn)} · GM {gm} ·{" "}
          <Link href={href({ screen: "/", party, day: toDay ?? undefined })}>{nameIn(parties, party)}</Link>, {when}
        </p>
        <p>{listed(characters.map((each) => nameIn(everyone, each)))}</p>
      </div>
      <Button
        title="Recap"
        aria-label={`Recap of session ${session.number}`}
        run={() => ask(() => <RecapDialog session={session} />)}
      />
      <Menu
        title={`More for session ${session.number}`}
        items={[
          { title: "Read its journal", run: () => go({ screen: "/journal", session: id, day: undefined }) },
          { title: "Its report and spreadsheets", run: () => go({ screen: "/files", session: id, day: undefined }) },
          runsGame && running && { title: "End the session", run: () => endSession(running) },
          runsGame && { title: "Edit…", run: () => ask(() => <SessionDialog session={session} />) },
        ]}
      />
    </li>
  );
}

/** A page of sessions, the latest first, and the page before it on request. */
function SessionPage({ before }: { before?: string }): ReactNode {
  const page = useRead("sessions", { limit: PAGE, cursor: before });
  const [goesOn, setGoesOn] = useState(false);
  return (
    <Loaded to={page}>
      {({ sessions, next }) => (
        <>
          <ul className="lines">
            {sessions.toReversed().map((session) => (
              <SessionLine key={session.id} session={session} />
            ))}
          </ul>
          {next && goesOn && <SessionPage before={next} />}
          {next && !goesOn && <Button title="Earlier sessions" className="link" run={() => setGoesOn(true)} />}
        </>
      )}
    </Loaded>
  );
}

export function SessionList(): ReactNode {
  const { campaign, parties, runsGame } = useCampaign();
  const ask = useAsk();
  return (
    <>
      {runsGame && (
        <div className="row">
          {parties.some(({ characters, session }) => characters.length > 0 && !session) && (
            <Button title="Start a session…" className="primary" run={() => ask(() => <SessionDialog />)} />
          )}
          <Button title="Mark one afterwards…" run={() => ask(() => <SessionDialog afterwards />)} />
        </div>
      )}
      <div className="panel session-list">
        {campaign.sessions > 0 ? (
          <SessionPage />
        ) : (
          <Empty>A session is one sitting at the table. Each gets a recap for the players.</Empty>
        )}
      </div>
    </>
  );
}
