import "./marches.css";
import type { ReactNode } from "react";
import { ViewTabs } from "../../shared/campaign/view-tabs.tsx";
import { Lanes } from "./lanes.tsx";
import { Roster } from "./roster.tsx";
import { SessionList } from "./session-list.tsx";

export function MarchesScreen({ view }: { view: string | undefined }): ReactNode {
  const views = [
    { name: "roster", title: "Roster", content: <Roster /> },
    { name: "parties", title: "Parties", content: <Lanes /> },
    { name: "sessions", title: "Sessions", content: <SessionList /> },
  ];
  return <ViewTabs title="The marches" screen="/marches" views={views} view={view} />;
}
