import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { saveFile } from "../../client/save.tsx";
import { Button } from "../../parts/button.tsx";
import { Failure } from "../../parts/states.tsx";
import { usePress } from "../../parts/use-press.ts";
import { linkTo } from "./copy-link.ts";

/** Saves all that the table has seen, as a ledger that can be restored as a campaign of its own. */
export function SaveEvening({ campaign }: { campaign: string }): ReactNode {
  const { press, busy, error } = usePress(async () => saveFile(await linkTo(campaign).ask((copy) => copy.evening())));
  return (
    <>
      <Button icon={<Download />} title="Save the evening" aria-disabled={busy} run={press} />
      <Failure error={error} />
    </>
  );
}
