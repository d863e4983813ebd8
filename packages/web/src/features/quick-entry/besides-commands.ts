import { dayText, readDay, wordsOf } from "@waybread/core";
import { type Destination, type OpenCampaign, TOWN } from "../../campaign/open-campaign.ts";
import { screensFor, VIEWS } from "../../campaign/screens.ts";
import { label } from "../../parts/wording.ts";
import { actionsOnShow } from "./actions-on-show.tsx";
import type { Suggestion } from "./suggestion.ts";

/** Where the words could lead, and the buttons that they could press. */
export function besidesCommands(
  typed: string,
  { campaign, everyone, parties, today, runsGame }: OpenCampaign,
): Suggestion[] {
  const sought = typed.replace(/^(open|go to)\s+/i, "");
  const day = readDay(campaign.calendar, sought, { near: today }) ?? 0;
  const go = (title: string, detail: string, destination: Destination): Suggestion => ({
    title,
    detail,
    chosen: { destination },
  });
  const lookBack = go(`Go to ${dayText(campaign.calendar, day, today)}`, "Look back", {
    day: day < today ? day : undefined,
  });
  const matches = (name: string): boolean =>
    sought !== "" && wordsOf(sought).every((word) => wordsOf(name).some((each) => each.startsWith(word)));
  const [, text] = /^(?:search(?: for)?|find) (.+)/i.exec(typed) ?? [];
  return [
    ...(text ? [go(`Search for “${text}”`, "In the journal", { screen: "/journal", text })] : []),
    ...actionsOnShow()
      .filter(({ title }) => matches(title))
      .map(({ title }) => ({ title, detail: "", chosen: { button: title } })),
    ...(day >= 1 && day <= today ? [lookBack] : []),
    ...everyone
      .filter(({ name }) => matches(name))
      .map(({ id, name }) => go(`Open ${name}`, "Sheet and charts", { screen: `/characters/${id}` })),
    ...[...parties, { id: TOWN, name: "Town" }]
      .filter(({ name }) => matches(name))
      .map(({ id, name }) => go(`Open ${name}`, "Its table", { screen: "/", party: id })),
    ...[...screensFor(runsGame), ...VIEWS]
      .filter(({ title }) => matches(title))
      .map(({ screen, title }) => go(`Open ${title}`, "", { screen })),
    ...(matches("See the forecast") && sought.length > 3
      ? [go("See the forecast", "Supplies", { screen: "/supplies" })]
      : []),
    ...(["undo", "redo"] as const)
      .filter(matches)
      .map((step) => ({ title: label(step), detail: "", chosen: { step } })),
  ];
}
