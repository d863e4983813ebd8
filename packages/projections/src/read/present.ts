import type { Viewpoint } from "../viewpoint/viewpoint.ts";
import type { CampaignView } from "../views/answer-view.ts";
import type { PartyView, Sheet } from "../views/sheet-view.ts";
import { campaign } from "./log.ts";
import { parties } from "./parties.ts";
import { sheets } from "./sheets.ts";

/** How things stand: what is asked first after every start. */
export interface Present {
  readonly campaign: CampaignView;
  readonly parties: PartyView[];
  readonly characters: Sheet[];
}

export function present(view: Viewpoint): Present {
  return { campaign: campaign(view), parties: parties(view), characters: sheets(view) };
}
