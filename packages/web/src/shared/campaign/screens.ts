import { BookOpen, FolderOpen, type LucideIcon, Route, Settings, Users, Wheat } from "lucide-react";

interface Screen {
  readonly screen: string;
  readonly title: string;
  readonly Icon: LucideIcon;
}

const SCREENS: readonly Screen[] = [
  { screen: "/", title: "Table", Icon: Users },
  { screen: "/journal", title: "Journal", Icon: BookOpen },
  { screen: "/supplies", title: "Supplies", Icon: Wheat },
  { screen: "/marches", title: "Marches", Icon: Route },
  { screen: "/files", title: "Files", Icon: FolderOpen },
  { screen: "/settings", title: "Settings", Icon: Settings },
];

/** The screens in the navigation bar, which quick entry opens too. */
export function screensFor(runsGame: boolean): Screen[] {
  return SCREENS.filter(({ screen }) => runsGame || screen !== "/settings");
}
