import "./frame.css";
import { WifiOff } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { Route, Switch } from "wouter";
import { useCampaign } from "../campaign/open-campaign.ts";
import { useDays } from "../campaign/use-days.ts";
import { IN_BROWSER } from "../client/edition.ts";
import { later, laterUnseen } from "../client/later.tsx";
import { useLive } from "../client/use-live.ts";
import { kept } from "../features/away/kept.ts";
import { TableScreen } from "../screens/table/table-screen.tsx";
import { TimeBar } from "./time-bar.tsx";
import { TopBar } from "./top-bar.tsx";
import { UnsavedEntries } from "./unsaved-entries.tsx";
import { WhileAway } from "./while-away.tsx";

const CharacterScreen = later(async () => (await import("../screens/character/character-screen.tsx")).CharacterScreen);
const FilesScreen = later(async () => (await import("../screens/files/files-screen.tsx")).FilesScreen);
const JournalScreen = later(async () => (await import("../screens/journal/journal-screen.tsx")).JournalScreen);
const MarchesScreen = later(async () => (await import("../screens/marches/marches-screen.tsx")).MarchesScreen);
const SettingsScreen = later(async () => (await import("../screens/settings/settings-screen.tsx")).SettingsScreen);
const SuppliesScreen = later(async () => (await import("../screens/supplies/supplies-screen.tsx")).SuppliesScreen);
const Safekeeping = laterUnseen(async () => (await import("../features/safekeeping/safekeeping.tsx")).Safekeeping);
const AwayLine = laterUnseen(async () => (await import("../features/away/away-line.tsx")).AwayLine);

export function Frame(): ReactNode {
  const { campaign, pastDay, asOf, runsGame } = useCampaign();
  const days = useDays();
  const connected = useLive(campaign.id, campaign.me.id);
  useEffect(() => {
    document.title = [pastDay && days.title(pastDay), campaign.name, "Waybread"].filter(Boolean).join(" · ");
  }, [campaign.name, pastDay, days]);
  return (
    <div className="frame" data-past={pastDay !== undefined || asOf !== undefined}>
      <a className="skip button" href="#main">
        Skip to the page
      </a>
      <header>
        <TopBar />
        <div className="warnings">
          {!connected && kept(campaign.id)?.copy !== "ready" && (
            <p className="lost" role="alert">
              <WifiOff /> Waybread is not answering. What you enter is kept here until it does.
            </p>
          )}
          <AwayLine connected={connected} />
          <UnsavedEntries />
        </div>
        <TimeBar />
      </header>
      <main id="main" className="page stack" tabIndex={-1}>
        {runsGame && <WhileAway />}

        <Switch>
          <Route path="/journal/:view?">{({ view }) => <JournalScreen view={view} />}</Route>
          <Route path="/characters/:id">{({ id }) => <CharacterScreen key={id} id={id} />}</Route>
          <Route path="/supplies" component={SuppliesScreen} />
          <Route path="/marches/:view?">{({ view }) => <MarchesScreen view={view} />}</Route>
          <Route path="/files" component={FilesScreen} />
          {runsGame && <Route path="/settings/:view?">{({ view }) => <SettingsScreen view={view} />}</Route>}
          <Route component={TableScreen} />
        </Switch>
        {IN_BROWSER && runsGame && <Safekeeping />}
      </main>
    </div>
  );
}
