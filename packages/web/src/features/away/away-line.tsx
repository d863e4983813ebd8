import { CloudOff, TriangleAlert } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { useCampaign } from "../../campaign/open-campaign.ts";
import { Button } from "../../parts/button.tsx";
import { useAsk } from "../../parts/dialog-stack.tsx";
import { Notice } from "../../parts/states.tsx";
import { sync } from "./keeps-copy.ts";
import { contactWith, entriesText, isAway, kept, useCopies } from "./kept.ts";
import { QuestionDialog } from "./question-dialog.tsx";

/** How play stands with the server, if it is not simply connected. */
export function AwayLine({ connected }: { connected: boolean }): ReactNode {
  const { id } = useCampaign().campaign;
  const ask = useAsk();
  useCopies();
  useEffect(() => void (kept(id)?.copy === "ready" && !connected && sync(id)), [id, connected]);
  const { waiting = 0 } = kept(id) ?? {};
  const { server, question, failure } = contactWith(id);
  const waits = waiting > 0 ? `${entriesText(waiting)} ${waiting === 1 ? "waits" : "wait"} to be sent.` : "";
  if (server === "upgraded" || (question && waiting > 0)) {
    const look = <Button title="Look and choose…" run={() => ask(() => <QuestionDialog />)} />;
    const load = <Button title="Load the new release" run={() => location.reload()} />;
    return (
      <Notice tone="warning" role="alert" icon={<TriangleAlert />} buttons={question ? look : load}>
        {question ? "The campaign changed while you were away." : "Waybread has been upgraded."} {waits}
      </Notice>
    );
  }
  if (!isAway(id)) return null;
  return (
    <p className="away" role="status">
      <CloudOff /> {server === "silent" && "Playing on this device. "}
      {waits} {failure}
    </p>
  );
}
