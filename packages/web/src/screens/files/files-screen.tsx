import { ClipboardPaste, Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { optionsOf, useCampaign, useRead } from "../../shared/campaign/open-campaign.ts";
import { type ImportKind, useImport } from "../../shared/importing/use-import.tsx";
import { DayRange, type Days } from "../../shared/journal/day-range.tsx";
import { Copyable } from "../../shared/parts/copyable.tsx";
import { Dialog } from "../../shared/parts/dialog.tsx";
import { type Answer, useAsk } from "../../shared/parts/dialog-stack.tsx";
import { FileButton } from "../../shared/parts/file-button.tsx";
import { Form } from "../../shared/parts/form.tsx";
import { Select, TextArea } from "../../shared/parts/inputs.tsx";
import { Loaded } from "../../shared/parts/states.tsx";
import { address, campaignPath, type Query } from "../../shared/server/request.ts";

const AUDIENCES = [
  { value: "players", title: "Players" },
  { value: "gm", title: "GMs only" },
];

function PasteDialog({ kind, answer }: { kind: ImportKind; answer: Answer<string> }): ReactNode {
  const [text, setText] = useState<string>();
  return (
    <Dialog title="Paste cells" description="Copy them from your spreadsheet, with the row of headings.">
      <Form verb="Preview" submit={() => answer(text)}>
        <div className="fields">
          <TextArea
            title="Cells"
            placeholder={kind === "roster" ? "Or type one a line: Maren, fighter 4, 31 hp, CON 15" : undefined}
            rows={10}
            required
            value={text}
            onChange={setText}
          />
        </div>
      </Form>
    </Dialog>
  );
}

function BringIn({ kind, children }: { kind: ImportKind; children: string }): ReactNode {
  const bringIn = useImport(kind);
  const ask = useAsk();
  async function paste(): Promise<void> {
    const text = await ask<string>((answer) => <PasteDialog kind={kind} answer={answer} />);
    if (text) await bringIn(new Blob([text]));
  }
  return (
    <section className="panel stack">
      <h2>Bring in a {kind}</h2>
      <p className="soft">{children}</p>
      <div className="row">
        <FileButton title={`Open a ${kind}…`} onChoose={bringIn} />
        <button type="button" onClick={paste}>
          <ClipboardPaste /> Paste a {kind}…
        </button>
      </div>
    </section>
  );
}

/** The server names the file, and says in the name whether it holds secrets. */
function Save({ path, query, children }: { path: string; query?: Query; children: string }): ReactNode {
  const { campaign } = useCampaign();
  return (
    <a className="button" href={address(`${campaignPath(campaign.id)}/${path}`, query)} download>
      <Download /> {children}
    </a>
  );
}

function TakeOut(): ReactNode {
  const { campaign, parties, party: open, pastDay, today, asOf } = useCampaign();
  const [days, setDays] = useState<Days>({ fromDay: pastDay ?? Math.max(1, today - 6), toDay: pastDay ?? today });
  const [party, setParty] = useState(parties.length > 1 ? open?.id : undefined);
  const [audience, setAudience] = useState<string | undefined>("players");
  const query = { ...days, party, audience };
  const report = useRead<string>("report.md", query);
  // Text kept from an earlier visit may hold what has been hidden since, and must not wait beside Copy.
  const isCurrent = report.isFetchedAfterMount || !report.isStale;
  return (
    <section className="panel stack">
      <h2>Reports and spreadsheets</h2>
      <p className="soft">The report pastes into Discord or Obsidian. Leave the days empty for a whole expedition.</p>
      <div className="fields filters">
        <DayRange days={days} onChange={setDays} />
        <Select title="Party" blank="Every party" options={optionsOf(parties)} value={party} onChange={setParty} />
        {campaign.me.role === "gm" && (
          <Select title="Written for" options={AUDIENCES} value={audience} onChange={setAudience} />
        )}
      </div>
      <div className="row">
        <Save path="report.md" query={{ ...query, asOf }}>
          Save the report
        </Save>
        <Save path="log.csv" query={{ ...query, asOf }}>
          The log, as a spreadsheet
        </Save>
        <Save path="sheets.csv" query={{ ...query, asOf }}>
          Day-by-day sheets
        </Save>
      </div>
      <Loaded to={{ data: isCurrent ? report.data : undefined, error: report.error, refetch: report.refetch }}>
        {(text) => <Copyable title="Report" text={text} rows={10} />}
      </Loaded>
    </section>
  );
}

export function FilesScreen(): ReactNode {
  const { runsGame } = useCampaign();
  return (
    <div className="stack column">
      <h1>Files</h1>
      {runsGame && (
        <div className="halves">
          <BringIn kind="roster">
            A spreadsheet of characters, a Foundry VTT actor or an Improved Initiative character.
          </BringIn>
          <BringIn kind="log">
            A spreadsheet of what has happened so far: day, character, action, amount and note.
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
          <Save path="export">Save the ledger</Save>
        </section>
      )}
    </div>
  );
}
