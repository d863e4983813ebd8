import type { PartyView } from "@waybread/projections";
import { Pin, Scroll } from "lucide-react";
import type { ReactNode } from "react";
import { useCampaign } from "../../shared/campaign/open-campaign.ts";
import { useDays } from "../../shared/campaign/use-days.ts";
import { useCommandForm } from "../../shared/forms/use-command-form.tsx";
import { Menu } from "../../shared/parts/menu.tsx";
import { ActionButton } from "../../shared/quick-entry/action-button.tsx";
import { useActionOnShow } from "../../shared/quick-entry/actions-on-show.ts";
import { useSend } from "../../shared/sending/use-send.tsx";
import { sessionName } from "../../shared/sessions/session-words.ts";
import { useEndSession } from "../../shared/sessions/use-end-session.tsx";

/** The session that is running, and the brief for the party's next GM. Nothing if there is neither. */
export function SessionStrip({ party }: { party: PartyView }): ReactNode {
  const { runsGame } = useCampaign();
  const days = useDays();
  const openForm = useCommandForm();
  const { sendOrToast } = useSend();
  const endSession = useEndSession();
  const { session, brief } = party;
  const edit = { title: "Change the brief", run: () => openForm("pin-brief", { text: brief?.text }) };
  const unpin = { title: "Unpin", run: () => sendOrToast({ type: "pin-brief", party: party.id }) };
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
