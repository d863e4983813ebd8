import type { EntryView } from "@waybread/projections";
import type { ReactNode } from "react";
import { useCampaign, useRead } from "../../campaign/open-campaign.ts";
import { useSend } from "../../commands/sending/use-send.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { useAsk, useDismiss } from "../../parts/dialog-stack.tsx";
import { FirstFew } from "../../parts/first-few.tsx";
import { Menu } from "../../parts/menu.tsx";
import { Loaded } from "../../parts/states.tsx";
import { moment } from "../../parts/wording.ts";
import { DayLink } from "./day-link.tsx";
import { EventLine } from "./event-line.tsx";

function EntryDialog({ entry }: { entry: EntryView }): ReactNode {
  const whole = useRead("entry", { id: entry.id });
  return (
    <Dialog wide title={entry.sentence} description={`${entry.author.name}, ${moment(entry.at)}`}>
      <Loaded to={whole}>
        {({ events }) => (
          <FirstFew few={30} items={events}>
            {(event) => <EventLine event={event} dated />}
          </FirstFew>
        )}
      </Loaded>
    </Dialog>
  );
}

export function EntryLine({ entry, isLatestOwn = false }: { entry: EntryView; isLatestOwn?: boolean }): ReactNode {
  const { campaign, everyone, runsGame, asOf, go } = useCampaign();
  const { sends } = useSend();
  const ask = useAsk();
  const dismiss = useDismiss();
  const { id, sentence, note, author, at, retracted } = entry;
  // A player can take back only their latest entry, and not once its day has ended.
  const own =
    campaign.me.role === "player" &&
    !asOf &&
    isLatestOwn &&
    everyone.some(({ id, day }) => campaign.me.characters?.includes(id) && day === entry.day);
  const mayUndo = (runsGame || own) && !retracted && entry.command !== "start-campaign";
  function travel(): void {
    dismiss();
    go({ screen: "/", asOf: id, day: undefined });
  }
  return (
    <div className="line">
      <DayLink day={entry.day} entry={id} />
      <p>
        {retracted ? <s>{sentence}</s> : sentence} {entry.correction && <span className="tag">Correction</span>}{" "}
        {entry.secret && <span className="tag">Secret</span>}
        <small>
          {[note && `“${note}”`, retracted && "Undone", author.name, moment(at)].filter(Boolean).join(" · ")}
        </small>
      </p>
      <Menu
        title={`Entry: ${sentence}`}
        items={[
          { title: "Show its lines", run: () => ask(() => <EntryDialog entry={entry} />) },
          { title: "See the campaign as it stood then", run: travel },
          mayUndo && sends("Undo…", { type: "undo", entry: id }, runsGame),
          runsGame && !retracted && entry.secret && sends("Reveal to players…", { type: "reveal", entry: id }, true),
          runsGame && entry.hideable && sends("Hide from players", { type: "hide", entry: id }),
        ]}
      />
    </div>
  );
}
