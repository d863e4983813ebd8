import type { ReactNode } from "react";
import { useCached } from "../../client/cache.ts";
import { Failure } from "../../parts/states.tsx";
import { moment } from "../../parts/wording.ts";

export function LastBackup(): ReactNode {
  // No live feed watches the backups.
  const { data } = useCached("backups", {}, { staleTime: 0, refetchInterval: 15_000 });
  if (!data?.backups) return null;
  const { folder, latest, problem } = data.backups;
  return (
    <div className="stack">
      {problem && <Failure error={new Error(problem)} />}
      <small>
        {latest ? `Last backed up ${moment(latest)}, in ` : "No backup yet. They are made as you play, in "}
        <code>{folder}</code>
      </small>
    </div>
  );
}
