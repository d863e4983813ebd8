import "./frame.css";
import { WifiOff } from "lucide-react";
import { lazy, type ReactNode, Suspense, useEffect } from "react";
import { Route, Switch } from "wouter";
import { Loading } from "../parts/states.tsx";
import { useLive } from "../server/use-live.ts";
import { TableScreen } from "../table/table-screen.tsx";
import { TimeBar } from "../time/time-bar.tsx";
import { Masthead } from "./masthead.tsx";
import { useSitting } from "./sitting.ts";
import { WhileAway } from "./while-away.tsx";

const JournalScreen = lazy(() => import("../journal/journal-screen.tsx"));
const CharacterScreen = lazy(() => import("../pictures/character-screen.tsx"));
const SuppliesScreen = lazy(() => import("../pictures/supplies-screen.tsx"));
const MarchesScreen = lazy(() => import("../pictures/marches-screen.tsx"));
const FilesScreen = lazy(() => import("../files/files-screen.tsx"));
const SettingsScreen = lazy(() => import("../settings/settings-screen.tsx"));

export function Frame(): ReactNode {
  const { campaign, pastDay, asOf, runsGame } = useSitting();
  const connected = useLive(campaign.id, campaign.me.id);
  useEffect(() => {
    document.title = [pastDay && `Day ${pastDay}`, campaign.name, "Waybread"].filter(Boolean).join(" · ");
  }, [campaign.name, pastDay]);
  return (
    <div className="frame" data-past={pastDay !== undefined || asOf !== undefined}>
      <a className="skip button" href="#main">
        Skip to the page
      </a>
      <header>
        <Masthead />
        {!connected && (
          <p className="lost" role="alert">
            <WifiOff /> The connection is lost. Trying again; nothing will be entered twice.
          </p>
        )}
        <TimeBar />
      </header>
      <main id="main" className="page stack" tabIndex={-1}>
        {runsGame && <WhileAway />}
        <Suspense fallback={<Loading />}>
          <Switch>
            <Route path="/journal/:view?">{({ view }) => <JournalScreen view={view} />}</Route>
            <Route path="/characters/:id">{({ id }) => <CharacterScreen key={id} id={id} />}</Route>
            <Route path="/supplies" component={SuppliesScreen} />
            <Route path="/marches" component={MarchesScreen} />
            <Route path="/files" component={FilesScreen} />
            {runsGame && <Route path="/settings/:view?">{({ view }) => <SettingsScreen view={view} />}</Route>}
            <Route component={TableScreen} />
          </Switch>
        </Suspense>
      </main>
    </div>
  );
}
