import { signed, words } from "@waybread/core";
import type { Why as Explanation, Figure, Sheet } from "@waybread/projections";
import type { ComponentProps, ReactNode } from "react";
import { useCampaign, useRead } from "../../campaign/open-campaign.ts";
import { useDays } from "../../campaign/use-days.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { useAsk } from "../../parts/dialog-stack.tsx";
import { FirstFew } from "../../parts/first-few.tsx";
import { Loaded } from "../../parts/states.tsx";
import { figureLabel } from "../../parts/wording.ts";
import { Story } from "./day-link.tsx";
import { EventLine } from "./event-line.tsx";

interface Question {
  readonly sheet: Sheet;
  readonly figure: Figure;
}

function Reasons({ why }: { why: Explanation }): ReactNode {
  const causes = why.events.filter(({ type }) => !type.endsWith("-elapsed"));
  return (
    <>
      <p className="lead sum">{why.sentence}</p>
      {why.parts.map(({ label, amount, effects }) => {
        const title = words(amount !== undefined && signed(amount), label);
        return <Story key={label} title={title} lines={effects} character={why.character} />;
      })}
      <FirstFew title="The events and rolls behind it" items={causes}>
        {(event) => <EventLine event={event} dated />}
      </FirstFew>
    </>
  );
}

function WhyDialog({ sheet, figure }: Question): ReactNode {
  const { pastDay, campaign } = useCampaign();
  const days = useDays();
  const why = useRead("why", { id: sheet.id, figure, day: pastDay });
  return (
    <Dialog
      wide
      title={`${sheet.name}: ${figureLabel(figure, campaign.meters)}`}
      description={`Why it is so${pastDay ? ` on ${days.text(pastDay)}` : ""}.`}
    >
      <Loaded to={why}>{(answer) => <Reasons why={answer} />}</Loaded>
    </Dialog>
  );
}

/** A number or a condition that explains itself when clicked. */
export function Why({ className, children, ...question }: Question & ComponentProps<"button">): ReactNode {
  const ask = useAsk();
  return (
    <button
      type="button"
      className={`why ${className ?? ""}`}
      title={`${figureLabel(question.figure, question.sheet.figures)}: why?`}
      onClick={() => ask(() => <WhyDialog {...question} />)}
    >
      {children}
    </button>
  );
}
