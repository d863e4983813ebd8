import type { CommandType } from "@waybread/core";
import type { Sheet } from "@waybread/projections";
import { Hourglass } from "lucide-react";
import type { ReactNode } from "react";
import { useCampaign } from "../campaign/open-campaign.ts";
import { CommandButton } from "../sending/command-button.tsx";

type Running = Sheet["running"][number];

/** A line that asks nothing of the table now, which a phone folds away. */
export function isRemark({ everyRound, command }: Running): boolean {
  return !everyRound && !command;
}

/** Something that is running its course, with a button if it can be ended on its own. */
export function RunningLine({ character, line }: { character: string; line: Running }): ReactNode {
  const { runsGame, pastDay } = useCampaign();
  const { text, command, with: fields } = line;
  return (
    <p className={isRemark(line) ? "running remark" : "running"}>
      <Hourglass /> {text}{" "}
      {runsGame && fields && (
        <CommandButton className="link" command={{ type: command as CommandType, character, day: pastDay, ...fields }}>
          End<span className="visually-hidden"> {text.split(/[,:]/)[0]}</span>
        </CommandButton>
      )}
    </p>
  );
}
