import { ClipboardPaste } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useSearchParams } from "wouter";
import { optionsOf, useCampaign, useFreshRead } from "../../campaign/open-campaign.ts";
import { SaveLink } from "../../client/save.tsx";
import type { ImportKind } from "../../features/importing/import-preview.tsx";
import { useImport } from "../../features/importing/use-import.tsx";
import { DayRange, type Days } from "../../features/journal/day-range.tsx";
import { SessionSelect } from "../../features/sessions/session-select.tsx";
import { Button } from "../../parts/button.tsx";
import { Copyable } from "../../parts/copyable.tsx";
import { FileButton } from "../../parts/file-button.tsx";
import { Select } from "../../parts/inputs.tsx";
import { Loaded } from "../../parts/states.tsx";

const AUDIENCES = [
  { value: "players", title: "Players" },
  { value: "gm", title: "GMs only" },
] as const;

function BringIn({ kind, children }: { kind: ImportKind; children: string }): ReactNode {
  const { open, paste } = useImport(kind);
  return (
    <section className="panel stack">
      <h2>Bring in a {kind}</h2>
      <p className="soft">{children}</p>
      <div className="row">
        <FileButton title={`Open a ${kind}…`} multiple onChoose={open} />
        <Button icon={<ClipboardPaste />} title={`Paste a ${kind}…`} run={() => paste()} />
      </div>
    </section>
  );
}

function TakeOut(): ReactNode {
  const { campaign, parties, party: open, pastDay, today, asOf } = useCampaign();
  // Until they are chosen, the days follow the campaign, as when a log is brought in.
  const [chosen, setDays] = useState<Days>();
  const days = chosen ?? { fromDay: pastDay ?? Math.max(1, today - 6), toDay: pastDay ?? today };
  const [party, setParty] = useState(parties.length > 1 ? open?.id : undefined);
  const [audience, setAudience] = useState<"players" | "gm" | undefined>("players");
  const [session, setSession] = useState(useSearchParams()[0].get("session") ?? undefined);
  const query = session ? { session, audience } : { ...days, party, audience };
  const file = { ...query, campaign: campaign.id, asOf };
  const report = useFreshRead("report", query);
  return (
    <section className="panel stack">
      <h2>Reports and spreadsheets</h2>
      <p className="soft">The report pastes into Discord or Obsidian. Leave the days empty for a whole expedition.</p>
      <div className="fields filters">
        <SessionSelect value={session} onChange={setSession} />
        {!session && <DayRange days={days} onChange={setDays} />}
        {!session && (
          <Select title="Party" blank="Every party" options={optionsOf(parties)} value={party} onChange={setParty} />
        )}
        {campaign.me.role === "gm" && (
          <Select title="Written for" options={AUDIENCES} value={audience} onChange={setAudience} />
        )}
      </div>
      <div className="row">
        <SaveLink title="Save the report" name="report" input={file} />
        <SaveLink title="The log, as a spreadsheet" name="logCsv" input={file} />
        <SaveLink title="Day-by-day sheets" name="sheetsCsv" input={file} />
      </div>
      <Loaded to={report}>{(text) => <Copyable title="Report" text={text} rows={10} />}</Loaded>
    </section>
  );
}

export function FilesScreen(): ReactNode {
  const { campaign, runsGame } = useCampaign();
  return (
    <div className="stack column">
      <h1>Files</h1>
      {runsGame && (
        <div className="halves">
          <BringIn kind="roster">
            Spreadsheets, Obsidian notes, or characters from Foundry VTT, D&D Beyond, Pathbuilder or Improved
            Initiative. Anyone who is already here is updated.
          </BringIn>
          <BringIn kind="log">
            What has happened so far: a spreadsheet with a row for each thing, or a diary with a heading for each day.
          </BringIn>
        </div>
      )}
      <TakeOut />
      {runsGame && (
        <section className="panel row spread">
          <hgroup>
            <h2>The whole ledger</h2>
            <p className="soft">Every entry, secrets too. Restore it from the list of campaigns.</p>
          </hgroup>
          <SaveLink title="Save the ledger" name="exportLedger" input={{ campaign: campaign.id }} />
        </section>
      )}
    </div>
  );
}
