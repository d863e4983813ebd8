import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { cache } from "../../client/cache.ts";
import { type Answer, call } from "../../client/call.ts";
import { IN_BROWSER } from "../../client/edition.ts";
import { laterDialog } from "../../client/later.tsx";
import { LastSavedText } from "../../features/safekeeping/last-saved-text.tsx";
import { useAsk } from "../../parts/dialog-stack.tsx";
import { Menu } from "../../parts/menu.tsx";
import { Failure } from "../../parts/states.tsx";

const DeleteDialog = laterDialog(async () => (await import("./delete-dialog.tsx")).DeleteDialog);

type Listed = Answer<"campaigns">["campaigns"][number];

/** The campaigns to choose from, with the archived ones folded away. */
export function CampaignList({ campaigns, isOwner }: { campaigns: readonly Listed[]; isOwner: boolean }): ReactNode {
  const ask = useAsk();
  const move = useMutation({
    mutationFn: ({ id, archived }: Listed) => call(archived ? "unarchive" : "archive", { campaign: id }),
    onSuccess: () => cache.invalidateQueries({ queryKey: ["campaigns"] }),
  });
  const line = (campaign: Listed): ReactNode => {
    const { id, name, archived } = campaign;
    return (
      <div key={id} className="panel bar">
        <Link href={`/campaigns/${id}`}>
          {name} {campaigns.some((other) => other.name === name && other.id !== id) && <small>({id})</small>}
          {IN_BROWSER && (
            <small className="last-saved">
              <LastSavedText campaign={id} />
            </small>
          )}
        </Link>
        <Menu
          title={`Change ${name}`}
          items={[
            isOwner && { title: archived ? "Take out of the archive" : "Archive", run: () => move.mutate(campaign) },
            isOwner && archived && { title: "Delete…", run: () => ask(() => <DeleteDialog id={id} name={name} />) },
          ]}
        />
      </div>
    );
  };
  const archive = campaigns.filter(({ archived }) => archived);
  return (
    <nav className="campaign-list" aria-label="Your campaigns">
      {campaigns.filter(({ archived }) => !archived).map(line)}
      {archive.length > 0 && (
        <details>
          <summary>Archive ({archive.length})</summary>
          <div className="campaign-list">{archive.map(line)}</div>
        </details>
      )}
      <Failure error={move.error} />
    </nav>
  );
}
