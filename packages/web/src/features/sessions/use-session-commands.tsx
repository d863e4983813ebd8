import type { CommandType } from "@waybread/core";
import type { PartyView } from "@waybread/projections";
import { TOWN, useCampaign } from "../../campaign/open-campaign.ts";
import { sessionName } from "../../campaign/session-words.ts";
import { laterDialog } from "../../client/later.tsx";
import { useCommandForm } from "../../commands/forms/use-command-form.tsx";
import { asOneEntry, type CommandInput } from "../../commands/offered/command-input.ts";
import { useSend } from "../../commands/sending/use-send.tsx";
import { Button } from "../../parts/button.tsx";
import { FormDialog } from "../../parts/dialog.tsx";
import { useAsk } from "../../parts/dialog-stack.tsx";

const SessionDialog = laterDialog(async () => (await import("./session-dialog.tsx")).SessionDialog);
const RecapDialog = laterDialog(async () => (await import("./recap-dialog.tsx")).RecapDialog);

/** Ends a party's session, in one entry with any commands that go before, and shows its recap. */
export function useEndSession(): (party: PartyView, before?: CommandInput) => Promise<boolean> {
  const { sendOrToast } = useSend();
  const ask = useAsk();
  return async ({ id, session }, before) => {
    const commands: CommandInput[] = [...(before ? [before] : []), { type: "end-session", party: id }];
    const isSent = await sendOrToast(asOneEntry(commands));
    if (isSent && session) void ask(() => <RecapDialog session={session} />);
    return isSent;
  };
}

/** Brings a party home at once. If its session is running, asks whether that ends too. */
export function useComeHome(): (party: PartyView) => Promise<boolean> {
  const { sendOrToast } = useSend();
  const endSession = useEndSession();
  const ask = useAsk();
  const { go } = useCampaign();
  async function bringHome(party: PartyView): Promise<boolean | undefined> {
    const command = { type: "return-to-town", party: party.id } as const;
    const { session } = party;
    if (!session) return sendOrToast(command);
    const choice = await ask<"end" | "play on">((answer) => (
      <FormDialog
        title={`${party.name} comes home`}
        description={`Everyone goes to town, and what is left in the packs goes to its stores. Is that the end of ${sessionName(session)}?`}
        verb="Come home and end the session"
        submit={() => answer("end")}
        otherButtons={<Button title="Come home and play on" run={() => answer("play on")} />}
      />
    ));
    return choice === "end" ? endSession(party, command) : choice && sendOrToast(command);
  }
  return async (party) => {
    const isHome = !!(await bringHome(party));
    // Its own table is empty now.
    if (isHome) go({ screen: "/marches", party: TOWN });
    return isHome;
  };
}

/** The commands that are more than a form when they are given today, from a menu or by quick entry. */
export function useSessionCommands(): { readonly [Type in CommandType]?: () => unknown } {
  const { party, pastDay } = useCampaign();
  const [ask, openForm, comeHome, endSession] = [useAsk(), useCommandForm(), useComeHome(), useEndSession()];
  if (!party || pastDay) return {};
  return {
    "start-session": () => ask(() => <SessionDialog party={party.id} />),
    "end-session": () => endSession(party),
    "pin-brief": () => openForm("pin-brief", { text: party.brief?.text }),
    "return-to-town": () => comeHome(party),
  };
}
