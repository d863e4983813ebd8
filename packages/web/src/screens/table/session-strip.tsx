import type { PartyView } from "@waybread/projections";
import { Pin, Scroll } from "lucide-react";
import type { ReactNode } from "react";
import { useCampaign } from "../../campaign/open-campaign.ts";
import { sessionName } from "../../campaign/session-words.ts";
import { useDays } from "../../campaign/use-days.ts";
import { useCommandForm } from "../../commands/forms/use-command-form.tsx";
import { useSend } from "../../commands/sending/use-send.tsx";
import { ActionButton, useActionOnShow } from "../../features/quick-entry/actions-on-show.tsx";
import { useEndSession } from "../../features/sessions/use-session-commands.tsx";
import { Menu } from "../../parts/menu.tsx";

/** The session that is running, and the brief for the party's next GM. Nothing if there is neither. */
export function SessionStrip({ party }: { party: PartyView }): ReactNode {
  const { runsGame } = useCampaign();
  const days = useDays();
  const openForm = useCommandForm();
  const { sends } = useSend();
  const endSession = useEndSession();
  const { session, brief } = party;
  const edit = { title: "Change the brief", run: () => openForm("pin-brief", { text: brief?.text }) };
  const unpin = sends("Unpin", { type: "pin-brief", party: party.id });
  useActionOnShow(!!brief && edit);
  useActionOnShow(!!brief && unpin);
  return (
    <>
      {session && (
        <div className="row session-strip">
          <Scroll /> <strong>{sessionName(session)}</strong>
          {runsGame && <ActionButton className="link" title="End the session" run={() => endSession(party)} />}
        </div>
      )}
      {brief && (
        <section className="notice" aria-label="Brief" style={{ alignItems: "start", flexWrap: "nowrap" }}>
          <Pin style={{ marginTop: "0.2em" }} />
          <p style={{ whiteSpace: "pre-wrap", maxHeight: "12rem", overflowY: "auto" }}>
            {brief.text}{" "}
            <small>
              Pinned by {brief.author} on {days.text(brief.day)}
            </small>
          </p>
          {runsGame && <Menu title={edit.title} items={[{ ...edit, title: "Edit…" }, unpin]} />}
        </section>
      )}
    </>
  );
}
