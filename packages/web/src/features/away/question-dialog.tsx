import { useMutation } from "@tanstack/react-query";
import { Button } from "../../parts/button.tsx";
import { Checkbox } from "../../parts/inputs.tsx";
import { type CopyLink, linkTo } from "./copy-link.ts";
import "./away.css";
import type { Question } from "@waybread/service/away/deciding-again.ts";
import type { Choice } from "@waybread/service/away/evening.ts";
import type { Account } from "@waybread/service/away/result.ts";
import { type Faces, withFaces } from "@waybread/service/meaning/faces.ts";
import { type ReactNode, useEffect, useState } from "react";
import { useCampaign } from "../../campaign/open-campaign.ts";
import { useDays } from "../../campaign/use-days.ts";
import { DiceDialog } from "../../commands/sending/dice-dialog.tsx";
import type { Rolled } from "../../commands/sending/faces-ahead.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { useAsk, useDismiss } from "../../parts/dialog-stack.tsx";
import { FirstFew } from "../../parts/first-few.tsx";
import { Failure } from "../../parts/states.tsx";
import { unbroken } from "../../parts/wording.ts";
import { contactWith, kept, useCopies } from "./kept.ts";
import { SaveEvening } from "./save-evening.tsx";

/** Whatever `other` does not have is marked, and comes first. */
function Told({ account, other }: { account: Account; other: Account | undefined }): ReactNode {
  const days = useDays();
  const linesOf = ({ clocks, day, sentence }: Account): string[] => [sentence, days.title(day), ...clocks];
  const theirs = new Set(other ? [...linesOf(other), ...other.lines] : []);
  const differs = (line: string): boolean => !!other && !theirs.has(line);
  const lines = [...linesOf(account), ...account.lines.toSorted((one, next) => +differs(next) - +differs(one))];
  return (
    <FirstFew items={lines}>{(line) => (differs(line) ? <mark>{unbroken(line)}</mark> : unbroken(line))}</FirstFew>
  );
}

function Choices({ campaign, question, later }: { campaign: string; question: Question; later: number }): ReactNode {
  const days = useDays();
  const ask = useAsk();
  const [forTheRest = false, setForTheRest] = useState<boolean>();
  const { saw, options, refusal, dice = [], key, command } = question;
  const then = options["on-its-day"];
  const link = (): CopyLink => linkTo(campaign);
  const { mutate, isPending, error } = useMutation({
    mutationFn: (work: () => Promise<unknown>) => work().then(() => link().sync()),
  });
  const button = (title: string, work: () => Promise<unknown>): ReactNode => (
    <Button title={title} aria-disabled={isPending} run={() => isPending || mutate(work)} />
  );
  const choose = (choice: Choice) => (): Promise<void> =>
    link().ask((copy) => copy.choose(question, choice, forTheRest));
  async function roll(): Promise<void> {
    const rolled = await ask<Rolled[]>((answer) => <DiceDialog dice={dice} isFurther={false} answer={answer} />);
    if (rolled) await link().ask((copy) => copy.reword(key, withFaces(command as typeof command & Faces, rolled)));
  }
  return (
    <>
      <div className="accounts">
        <section aria-label="At the table">
          <h3 className="subheading">At the table</h3>
          <Told account={saw} other={options.anyway?.account} />
        </section>
        <section aria-label="If entered now">
          <h3 className="subheading">If entered now</h3>
          {options.anyway ? <Told account={options.anyway.account} other={saw} /> : <mark>{refusal}</mark>}
        </section>
        {then && (
          <section aria-label="If put on its day">
            <h3 className="subheading">If put on {days.text(saw.day)}</h3>
            <Told account={then.account} other={saw} />
          </section>
        )}
      </div>
      {later > 0 && (
        <Checkbox
          title="Do the same with any later entry that would differ"
          value={forTheRest}
          onChange={setForTheRest}
        />
      )}
      <Failure error={error} />
      <div className="buttons">
        <SaveEvening campaign={campaign} />
        {button("Drop it", choose("drop"))}
        {then && button(`Put it on ${days.text(saw.day)}`, choose("on-its-day"))}
        {options.anyway && button("Enter it anyway", choose("anyway"))}
        {dice.length > 0 && button("Roll for it…", roll)}
      </div>
    </>
  );
}

/** Each waiting entry that would no longer do what the table saw, until none is left. */
export function QuestionDialog(): ReactNode {
  const { id } = useCampaign().campaign;
  const dismiss = useDismiss();
  useCopies();
  const { question } = contactWith(id);
  useEffect(() => void (question || setTimeout(dismiss)), [question, dismiss]);
  return (
    <Dialog
      wide
      title="This would now go differently"
      description="Someone else made entries while you were away. Nothing more is sent until you choose."
    >
      {question && (
        <Choices key={question.key} campaign={id} question={question} later={(kept(id)?.waiting ?? 1) - 1} />
      )}
    </Dialog>
  );
}
