import type { Sheet } from "@waybread/projections";
import type { ReactNode } from "react";
import { useCampaign } from "../../campaign/open-campaign.ts";
import { CommandButtons } from "../../commands/forms/use-command-form.tsx";
import { usePlayersCommands } from "../../commands/offered/use-players-commands.ts";
import { Cards } from "./cards.tsx";

/** What a player sees first: their characters, and all that they may enter. */
export function OwnCharacters({ sheets }: { sheets: readonly Sheet[] }): ReactNode {
  const { party } = useCampaign();
  const types = usePlayersCommands("party", party?.id).filter((type) => !party?.needless.includes(type));
  return (
    <>
      <Cards title="Your characters" inFull sheets={sheets} />
      {types.length > 0 && (
        <section className="stack characters" aria-label="For the party">
          <h2 className="subheading">For the party</h2>
          <div className="actions">
            <CommandButtons types={types} characters={[]} />
          </div>
        </section>
      )}
    </>
  );
}
