import { onDay } from "@waybread/service/meaning/spelled-out.ts";
import { CloudOff, TriangleAlert } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { useCampaign } from "../campaign/open-campaign.ts";
import { useDays } from "../campaign/use-days.ts";
import { outboxOf, type Unsaved, useUnsaved } from "../commands/sending/outbox.ts";
import { useSend } from "../commands/sending/use-send.tsx";
import { Button } from "../parts/button.tsx";

/** What is in the outbox. It stays in sight on every screen until each entry is saved or given up. */
export function UnsavedEntries(): ReactNode {
  const { campaign, runsGame } = useCampaign();
  const days = useDays();
  const outbox = outboxOf(campaign);
  const entries = useUnsaved(outbox);
  const { sendOrToast, announce } = useSend();
  useEffect(() => {
    outbox.onSavedLate = announce;
    return () => {
      outbox.onSavedLate = () => {};
    };
  });
  async function retry({ key, command, basis }: Unsaved, day?: number): Promise<void> {
    if (await sendOrToast(day ? onDay(command, day) : command, basis ? true : undefined)) outbox.cancel(key);
  }
  if (entries.length === 0) return null;
  return (
    <section className="unsaved" aria-label="Not saved yet" aria-live="assertive">
      {entries.map((entry) => (
        <div key={entry.key} className={entry.refusal ? "notice danger" : "notice warning"}>
          {entry.refusal ? <TriangleAlert /> : <CloudOff />}
          <p>
            <strong>{entry.refusal ? "Not saved:" : "Waiting to be saved:"}</strong> {entry.title}
            {entry.refusal && `. ${entry.refusal}`}
          </p>
          {runsGame && entry.movedOn && entry.seen?.[0] && entry.command.type !== "pass-days" && (
            <Button
              title={`Put it on ${days.text(entry.seen[0].day)}`}
              run={() => retry(entry, entry.seen?.[0]?.day)}
            />
          )}
          {entry.refusal && <Button title={entry.movedOn ? "Enter it today" : "Try again"} run={() => retry(entry)} />}
          <Button title={entry.refusal ? "Discard" : "Cancel"} run={() => outbox.cancel(entry.key)} />
        </div>
      ))}
    </section>
  );
}
