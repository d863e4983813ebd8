import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { useCampaign } from "../../campaign/open-campaign.ts";
import { IS_WIPED_WEEKLY } from "../../client/edition.ts";
import { SaveLink } from "../../client/save.tsx";
import { Button } from "../../parts/button.tsx";
import { Failure, Notice } from "../../parts/states.tsx";
import { bringUpToDate, CAN_KEEP_A_FILE, keptFile, startKeeping, stopKeeping } from "./kept-file.ts";
import { LastSavedText } from "./last-saved-text.tsx";

/** The whole file is written each time, so a burst of entries is one writing. */
const WRITE_AFTER_MILLISECONDS = 10_000;

/** Asks the browser not to clear its storage. Firefox asks the GM in turn, and the others decide for themselves. */
async function persist(): Promise<boolean> {
  return isSecureContext && navigator.storage.persist();
}

/** One tap, for the end of a session. */
export function SaveToFile({ children }: { children?: ReactNode }): ReactNode {
  const { id, head } = useCampaign().campaign;
  const save = <SaveLink title="Save to a file" name="exportLedger" input={{ campaign: id }} />;
  return (
    <Notice buttons={save}>
      <LastSavedText campaign={id} head={head} /> {children}
    </Notice>
  );
}

/** Ends every screen of a campaign that is kept in this browser alone. A kept file is written soon after each entry, and on leaving. */
export function Safekeeping(): ReactNode {
  const { id, head } = useCampaign().campaign;
  const isPersistent = useQuery({ queryKey: ["persistent"], queryFn: persist }).data;
  const queryFn = (): ReturnType<typeof keptFile> => keptFile(id);
  const { data: kept, refetch } = useQuery({ queryKey: ["kept file", id], queryFn, enabled: CAN_KEEP_A_FILE });
  const { mutate, error, isPending } = useMutation({
    mutationFn: (work: (campaign: string) => Promise<void>) => work(id),
    onSettled: () => refetch(),
  });
  const name = kept?.handle.name;
  const isBehind = !!kept && kept.head !== head;
  // It then stays behind until the GM does something.
  const isStuck = isBehind && (!kept.isAllowed || !!error);
  const due = isBehind && !isStuck && !isPending ? kept.handle : undefined;
  useEffect(() => {
    if (!due) return;
    const write = (): void => mutate((id) => bringUpToDate(id, due));
    const timer = setTimeout(write, WRITE_AFTER_MILLISECONDS);
    document.addEventListener("visibilitychange", write);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", write);
    };
  }, [due, mutate]);

  const risk = IS_WIPED_WEEKLY
    ? "erases it after a week without a visit"
    : "may clear it if the device runs out of room";
  return (
    <section className="stack" aria-label="Safekeeping">
      <SaveToFile>
        {name && !isStuck
          ? `${name} is kept up to date.`
          : `The campaign is in this browser alone${isPersistent && !IS_WIPED_WEEKLY ? "" : `, which ${risk}`}.`}
      </SaveToFile>
      <Failure error={error} />
      {CAN_KEEP_A_FILE && (
        <div className="row">
          {isStuck && (
            <Button
              className="primary"
              title={`Bring ${name} up to date`}
              run={() => mutate((id) => bringUpToDate(id, kept.handle))}
            />
          )}
          {!kept && <Button className="quiet" title="Keep a file up to date…" run={() => mutate(startKeeping)} />}
          {kept && <Button className="quiet" title={`Stop writing to ${name}`} run={() => mutate(stopKeeping)} />}
        </div>
      )}
    </section>
  );
}
