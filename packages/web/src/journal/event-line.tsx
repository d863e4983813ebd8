import "./journal.css";
import type { EventView } from "@waybread/projections";
import { Dices, EyeOff } from "lucide-react";
import type { ReactNode } from "react";
import { useAmend } from "../actions/use-act.tsx";
import { usePalette } from "../actions/use-palette.tsx";
import { useSitting } from "../campaign/sitting.ts";
import { Menu } from "../parts/menu.tsx";
import { moment } from "../parts/wording.ts";
import { useSend } from "../sending/use-send.tsx";
import { DayLink } from "./day-link.tsx";

/** The ledger's own bookkeeping, which is changed by undoing the entry that holds it. */
const BOOKKEEPING = ["campaign-started", "retracted", "revealed", "serving-withdrawn"];

function LineMenu({ event }: { event: EventView }): ReactNode {
  const { tell } = useSend();
  const amend = useAmend();
  const openPalette = usePalette();
  const { id, type, entry, struckBy, party } = event;
  const stands = !event.retracted && !BOOKKEEPING.includes(type);
  const undoEntry = (which: string) => () => tell({ type: "undo", entry: which }, true);
  return (
    <Menu
      title={`Change: ${event.sentence}`}
      items={[
        stands && { title: "Amend…", run: () => amend(event) },
        stands && {
          title: type === "rolled" ? "Roll it again…" : "Undo…",
          run: () => tell({ type: "undo", event: id }),
        },
        stands && type !== "rolled" && { title: "Insert before…", run: () => openPalette({ before: id, party }) },
        stands && !!entry && { title: "Undo all that was entered with it…", run: undoEntry(entry) },
        stands && event.secret && { title: "Reveal to players", run: () => tell({ type: "reveal", entry }) },
        struckBy && { title: "Undo what struck it out…", run: undoEntry(struckBy.entry) },
      ]}
    />
  );
}

export function EventLine({ event, dated }: { event: EventView; dated?: boolean }): ReactNode {
  const { campaign, runsGame } = useSitting();
  const { sentence, note, author, at, struckBy, flagged, retracted, unused, secret, source } = event;
  const remarks = [
    note && `“${note}”`,
    dated && source === "ledger" && "Rolled by the ledger",
    unused && "No longer needed",
    retracted &&
      `Struck out${struckBy ? ` by ${struckBy.author.name}` : ""}${struckBy?.note ? `: “${struckBy.note}”` : ""}`,
    dated && author && author.id !== campaign.me.id && `by ${author.name}`,
  ].filter(Boolean);
  return (
    <div className="line" data-type={event.type}>
      {dated && <DayLink day={event.day} party={event.party} />}
      <p title={author && at && `${author.name}, ${moment(at)}`}>
        {event.type === "rolled" && <Dices />} {retracted ? <s>{sentence}</s> : sentence}{" "}
        {secret && (
          <span className="tag">
            <EyeOff /> Secret
          </span>
        )}
        {flagged && !retracted && <small className="flagged">No effect: {flagged}</small>}
        {remarks.length > 0 && <small>{remarks.join(" · ")}</small>}
      </p>
      {runsGame && <LineMenu event={event} />}
    </div>
  );
}
