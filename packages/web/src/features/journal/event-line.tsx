import { laterDialog } from "../../client/later.tsx";
import { useAsk } from "../../parts/dialog-stack.tsx";
import { Menu, type MenuItems } from "../../parts/menu.tsx";
import "./journal.css";
import type { EventView } from "@waybread/projections";
import { Dices, EyeOff } from "lucide-react";
import type { ReactNode } from "react";
import { useCampaign } from "../../campaign/open-campaign.ts";
import { amendable } from "../../commands/forms/amendable.ts";
import { useSend } from "../../commands/sending/use-send.tsx";
import { moment } from "../../parts/wording.ts";
import { useQuickEntry } from "../quick-entry/use-quick-entry.tsx";
import { DayLink } from "./day-link.tsx";

const AmendDialog = laterDialog(async () => (await import("../../commands/forms/amend-dialog.tsx")).AmendDialog);

/** The ledger's own bookkeeping, which is changed by undoing the entry that holds it. */
const BOOKKEEPING = ["campaign-started", "revision-taken-up", "retracted", "revealed", "hidden", "serving-withdrawn"];

function LineMenu({ event }: { event: EventView }): ReactNode {
  const openCampaign = useCampaign();
  const { sends } = useSend();
  const ask = useAsk();
  const openQuickEntry = useQuickEntry();
  const { id, type, entry, struckBy, party } = event;
  const stands = !event.retracted && !event.unused && !BOOKKEEPING.includes(type);
  // Dice and served meals are placed by the ledger, and a setting holds for the whole of its day.
  const wasEntered = type !== "rolled" && !event.served;
  const hasPlace = wasEntered && !!(party ?? event.character);
  const undo = type === "rolled" ? "Roll it again…" : event.served ? "They skipped it…" : "Undo…";
  const whileItStands = (): MenuItems => [
    amendable(event, openCampaign).length > 0 && {
      title: "Amend…",
      run: () => ask(() => <AmendDialog event={event} />),
    },
    sends(undo, { type: "undo", event: id }),
    hasPlace && { title: "Insert before…", run: () => openQuickEntry({ before: id, party }) },
    wasEntered && !!entry && sends("Undo all that was entered with it…", { type: "undo", entry }, true),
    event.secret && sends("Reveal to players…", { type: "reveal", event: id }, true),
  ];
  const items = [
    ...(stands ? whileItStands() : []),
    event.hideable && sends("Hide from players", { type: "hide", event: id }, false),
    struckBy && sends("Undo what struck it out…", { type: "undo", entry: struckBy.entry }, true),
  ];
  return <Menu title={`Change: ${event.sentence}`} items={items} />;
}

export function EventLine({ event, dated }: { event: EventView; dated?: boolean }): ReactNode {
  const { campaign, runsGame } = useCampaign();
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
      {dated && (
        <DayLink
          day={event.day}
          party={event.character ? event.party : (event.party ?? undefined)}
          character={event.character}
          entry={event.type === "retracted" ? event.entry : undefined}
        />
      )}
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
      {runsGame && !event.turningPoint && <LineMenu event={event} />}
    </div>
  );
}
