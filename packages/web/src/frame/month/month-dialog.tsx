import "./month.css";
import { capitalized, LIMITS } from "@waybread/core";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { DayInput } from "../../campaign/day-input.tsx";
import { useCampaign } from "../../campaign/open-campaign.ts";
import { useDays } from "../../campaign/use-days.ts";
import { useCommandForm } from "../../commands/forms/use-command-form.tsx";
import { IconButton } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { useDismiss } from "../../parts/dialog-stack.tsx";
import { Form } from "../../parts/form.tsx";
import { MARK_ICONS, MonthGrid } from "./month-grid.tsx";
import { monthPage } from "./month-page.ts";
import { useMarks } from "./use-marks.ts";

/** A month at a time. A day that has come is a way to it, and one still ahead takes a reminder. */
export function MonthDialog(): ReactNode {
  const { campaign, party, today, pastDay, runsGame, go } = useCampaign();
  const days = useDays();
  const dismiss = useDismiss();
  const openForm = useCommandForm();
  const [around, setAround] = useState(pastDay ?? today);
  const [typed, setTyped] = useState<number>();
  const page = monthPage(around, campaign.calendar);
  const marks = useMarks(page);
  const canRemind = runsGame && party !== undefined && party.characters.length > 0;

  function visit(day: number): void {
    go({ day: day < today ? day : undefined });
    dismiss();
  }
  function actionOn(day: number): (() => void) | undefined {
    if (day < 1 || day > LIMITS.day) return undefined;
    if (day <= today) return () => visit(day);
    return canRemind ? () => openForm("remind", { on: day, day: undefined }) : undefined;
  }
  const turn = (title: string, to: number, icon: ReactNode): ReactNode => {
    const disabled = to < 1 || to > LIMITS.day;
    return <IconButton className="icon" {...{ title, icon, disabled }} data-repeats run={() => setAround(to)} />;
  };
  const asked = campaign.calendar ? "Date or day number" : "Day number";
  return (
    <Dialog
      title="Calendar"
      description={`Choose a day to look back at${canRemind ? ", or a later one to set a reminder" : ""}.`}
    >
      <div className="row spread">
        {turn("Earlier", page.firstDay - 1, <ChevronLeft />)}
        <h3 aria-live="polite">{page.title}</h3>
        {turn("Later", page.lastDay + 1, <ChevronRight />)}
      </div>
      <MonthGrid page={page} marks={marks} actionOn={actionOn} />
      <ul className="month-marks" aria-label="In this month">
        {marks.map(({ kind, text, party: whose, firstDay, lastDay }) => (
          <li key={`${kind} ${whose} ${firstDay} ${text}`}>
            {MARK_ICONS[kind]}
            <span>
              <small>{capitalized(days.span(firstDay, lastDay))}</small> {text}
            </span>
          </li>
        ))}
      </ul>
      <Form verb="Go" submit={() => ((typed ?? today) <= today ? visit(typed ?? today) : setAround(typed ?? today))}>
        <div className="fields">
          <DayInput title={asked} value={typed} onChange={setTyped} required />
        </div>
      </Form>
    </Dialog>
  );
}
