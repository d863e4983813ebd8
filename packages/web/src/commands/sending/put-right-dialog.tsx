import { useQuery } from "@tanstack/react-query";
import type { Outcome } from "@waybread/projections";
import { type ReactNode, useState } from "react";
import { useCampaign } from "../../campaign/open-campaign.ts";
import { Dialog } from "../../parts/dialog.tsx";
import type { Answer } from "../../parts/dialog-stack.tsx";
import { toggled } from "../../parts/fields.ts";
import { Form } from "../../parts/form.tsx";
import { Checkbox } from "../../parts/inputs.tsx";
import { Empty, Loaded } from "../../parts/states.tsx";
import { asOneEntry, type CommandInput } from "../offered/command-input.ts";
import { type Adjustment, adjustments } from "./put-right.ts";

interface PutRightDialogProps {
  readonly wanted: Outcome;
  readonly preview: (draft: CommandInput) => Promise<Outcome>;
  readonly answer: Answer<CommandInput>;
}

export function PutRightDialog({ wanted, preview, answer }: PutRightDialogProps): ReactNode {
  const [declined, setDeclined] = useState<readonly Adjustment[]>([]);
  const dead = useCampaign().everyone.flatMap(({ id, condition }) => (condition === "dead" ? id : []));
  const suggested = useQuery({
    queryKey: ["adjustments"],
    queryFn: () => adjustments(wanted.changes, dead, preview),
    gcTime: 0,
  });

  function enter(offered: readonly Adjustment[]): void {
    const commands = offered.filter((adjustment) => !declined.includes(adjustment)).map(({ command }) => command);
    if (commands.length === 0) throw new Error("Tick at least one.");
    answer({ ...asOneEntry(commands), note: `Put right from today, in place of: ${wanted.sentence}`.slice(0, 500) });
  }
  return (
    <Dialog title="Put it right from today" description="The past stays as it was played, and these happen now.">
      <Loaded to={suggested}>
        {(offered) =>
          offered.length === 0 ? (
            <Empty>No ordinary action makes up this difference. Use a character's own actions to settle it.</Empty>
          ) : (
            <Form verb="Enter these today" submit={() => enter(offered)}>
              {offered.map((adjustment) => (
                <Checkbox
                  key={JSON.stringify(adjustment.command)}
                  title={adjustment.sentence}
                  value={!declined.includes(adjustment)}
                  onChange={() => setDeclined(toggled(declined, adjustment))}
                />
              ))}
              {wanted.parties.length > 0 && <small>Supplies and party clocks stay as they are.</small>}
            </Form>
          )
        }
      </Loaded>
    </Dialog>
  );
}
