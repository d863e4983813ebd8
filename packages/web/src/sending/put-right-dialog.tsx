import { useQuery } from "@tanstack/react-query";
import type { Outcome } from "@waybread/projections";
import { type ReactNode, useState } from "react";
import { useSitting } from "../campaign/sitting.ts";
import { Dialog } from "../parts/dialog.tsx";
import type { Answer } from "../parts/dialog-stack.tsx";
import { Form } from "../parts/form.tsx";
import { Checkbox } from "../parts/inputs.tsx";
import { Answered, Empty } from "../parts/states.tsx";
import { asOneEntry, type Draft } from "./draft.ts";
import { type Remedy, remedies } from "./put-right.ts";

interface PutRightDialogProps {
  readonly wanted: Outcome;
  readonly preview: (draft: Draft) => Promise<Outcome>;
  readonly answer: Answer<Draft>;
}

export function PutRightDialog({ wanted, preview, answer }: PutRightDialogProps): ReactNode {
  const [declined, setDeclined] = useState<readonly Remedy[]>([]);
  const dead = useSitting().everyone.flatMap(({ id, condition }) => (condition === "dead" ? id : []));
  const suggested = useQuery({
    queryKey: ["remedies"],
    queryFn: () => remedies(wanted.changes, dead, preview),
    gcTime: 0,
  });

  function enter(offered: readonly Remedy[]): void {
    const commands = offered.filter((remedy) => !declined.includes(remedy)).map(({ command }) => command);
    if (commands.length === 0) throw new Error("Tick at least one.");
    answer({ ...asOneEntry(commands), note: `Put right from today, in place of: ${wanted.sentence}`.slice(0, 500) });
  }
  return (
    <Dialog title="Put it right from today" description="The past stays as it was played, and these happen now.">
      <Answered to={suggested}>
        {(offered) =>
          offered.length === 0 ? (
            <Empty>No ordinary action makes up this difference. Use a character's own actions to settle it.</Empty>
          ) : (
            <Form verb="Enter these today" submit={() => enter(offered)}>
              {offered.map((remedy) => (
                <Checkbox
                  key={JSON.stringify(remedy.command)}
                  title={remedy.sentence}
                  value={!declined.includes(remedy)}
                  onChange={(on) =>
                    setDeclined(on ? declined.filter((each) => each !== remedy) : [...declined, remedy])
                  }
                />
              ))}
              {wanted.parties.length > 0 && <small>Supplies and party clocks stay as they are.</small>}
            </Form>
          )
        }
      </Answered>
    </Dialog>
  );
}
