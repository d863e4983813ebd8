import type { CommandType } from "@waybread/core";
import type { ReactNode } from "react";
import { nameIn, useCampaign } from "../../campaign/open-campaign.ts";
import { useDays } from "../../campaign/use-days.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { offeredCommand, poisonsAreHazards } from "../offered/offered-commands.ts";
import { CommandForm } from "./command-form.tsx";
import { EndHazardForm, ExposeForms } from "./hazard-forms.tsx";
import { JourneyForm } from "./journey-form.tsx";
import type { Prefill } from "./prefill.ts";

/** The forms that stand in for those that the commands' fields would give. */
const OWN_FORMS: { readonly [Type in CommandType]?: typeof JourneyForm } = {
  expose: ExposeForms,
  "end-hazard": EndHazardForm,
  "set-journey": JourneyForm,
};

export function CommandDialog({ type, prefill }: { type: CommandType; prefill: Prefill }): ReactNode {
  const { campaign, pastDay, party, parties } = useCampaign();
  const days = useDays();
  const action = offeredCommand(campaign, type);
  if (!action) return null;

  const partyId = prefill.party ?? party?.id;
  const forParty = partyId && action.accepts.has("party") && !action.accepts.has("characters") && parties.length > 1;
  const title = forParty && !action.whom?.noParty ? `${action.title}: ${nameIn(parties, partyId)}` : action.title;
  const onDay = pastDay ? ` On ${days.text(pastDay)}.` : "";
  const when = prefill.before ? " It goes just before the line that you chose." : onDay;
  const isHazard = type === "poison" && poisonsAreHazards(campaign);
  const Fields = isHazard ? ExposeForms : (OWN_FORMS[type] ?? CommandForm);
  const description = isHazard ? "Save, or suffer a poison" : action.description;
  return (
    <Dialog title={title} description={`${description}.${when}`}>
      <Fields action={action} prefill={prefill} />
    </Dialog>
  );
}
