import "./frame.css";
import { WifiOff } from "lucide-react";
import { lazy, type ReactNode, Suspense, useEffect } from "react";
import { Route, Switch } from "wouter";
import { TableScreen } from "../screens/table/table-screen.tsx";
import { useCampaign } from "../shared/campaign/open-campaign.ts";
import { Loading } from "../shared/parts/states.tsx";
import { useLive } from "../shared/server/use-live.ts";
import { TimeBar } from "./time-bar.tsx";
import { TopBar } from "./top-bar.tsx";
import { WhileAway } from "./while-away.tsx";

const JournalScreen = lazy(() => import("../screens/journal/journal-screen.tsx"));
const CharacterScreen = lazy(() => import("../screens/character/character-screen.tsx"));
const SuppliesScreen = lazy(() => import("../screens/supplies/supplies-screen.tsx"));
const MarchesScreen = lazy(() => import("../screens/marches/marches-screen.tsx"));
const FilesScreen = lazy(() => import("../screens/files/files-screen.tsx"));
const SettingsScreen = lazy(() => import("../screens/settings/settings-screen.tsx"));

export function Frame(): ReactNode {
  const { campaign, pastDay, asOf, runsGame } = useCampaign();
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
        <TopBar />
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
