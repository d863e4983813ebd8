import { namesOfKind } from "@waybread/core";
import type { ReactNode } from "react";
import { useCampaign } from "../../campaign/open-campaign.ts";
import { ViewTabs } from "../../campaign/view-tabs.tsx";
import { IN_BROWSER } from "../../client/edition.ts";
import type { KindForm } from "../../features/library/kind-form.ts";
import { LibraryOf } from "../../features/library/library.tsx";
import { Segments } from "../../parts/segments.tsx";
import { optionsFor } from "../../parts/wording.ts";
import { CalendarForm } from "./calendar/calendar-form.tsx";
import { CampaignSettings } from "./campaign-settings.tsx";
import { HAZARD_FORM } from "./hazards/hazard-form.tsx";
import { ITEM_FORM } from "./items/item-form.tsx";
import { METER_FORM } from "./meters/meter-form.tsx";
import { People } from "./people/people.tsx";
import { ROLL_TABLE_FORM } from "./roll-tables/roll-table-form.tsx";
import { RulesForm } from "./rules-form.tsx";

const FORMS = [HAZARD_FORM, ROLL_TABLE_FORM, ITEM_FORM, METER_FORM] as unknown as [KindForm, ...KindForm[]];
const pathOf = ({ kind }: KindForm): string => namesOfKind(kind.type).path;
const SHELVES = optionsFor(FORMS.map(pathOf));

export function SettingsScreen({ view }: { view: string | undefined }): ReactNode {
  const { campaign, go } = useCampaign();
  const { name, rules, calendar } = campaign;
  const form = FORMS.find((each) => pathOf(each) === view) ?? FORMS[0];
  const showShelf = (path: string): void => go({ screen: `/settings/${path}` });
  const library = (
    <>
      <Segments title="Library" options={SHELVES} value={pathOf(form)} onChange={showShelf} />
      <LibraryOf form={form} />
    </>
  );
  // The keys start a form afresh when an undo or another GM changes what it was filled from.
  const views = [
    { name: "rules", title: "Rules", content: <RulesForm key={JSON.stringify(rules)} /> },
    { name: pathOf(form), title: "Library", content: library },
    { name: "calendar", title: "Calendar", content: <CalendarForm key={JSON.stringify(calendar)} /> },
    ...(IN_BROWSER ? [] : [{ name: "people", title: "Members and invites", content: <People /> }]),
    { name: "campaign", title: "Campaign", content: <CampaignSettings key={name} /> },
  ];
  return <ViewTabs title="Settings" screen="/settings" views={views} view={view} />;
}
