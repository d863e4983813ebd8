import { EyeOff } from "lucide-react";
import type { ReactNode } from "react";
import { useCampaign } from "../../campaign/open-campaign.ts";
import { useSend } from "../../commands/sending/use-send.tsx";
import { Button } from "../../parts/button.tsx";

/** Marks a line that players do not see, with the way to show it to them. */
export function SecretTag({ secret, event }: { secret?: boolean; event?: string }): ReactNode {
  const { runsGame } = useCampaign();
  const { sends } = useSend();
  if (!secret) return null;
  return (
    <>
      <span className="tag secret-tag">
        <EyeOff /> <span>Secret</span>
      </span>{" "}
      {runsGame && event && <Button className="link" {...sends("Reveal…", { type: "reveal", event }, true)} />}{" "}
    </>
  );
}
