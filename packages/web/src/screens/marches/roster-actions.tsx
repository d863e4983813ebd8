import { listed } from "@waybread/core";
import type { RosterRow, Sheet } from "@waybread/projections";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { isActive, isAlive, membersOf, useCampaign } from "../../campaign/open-campaign.ts";
import { useCommandForm } from "../../commands/forms/use-command-form.tsx";
import { offeredCommands } from "../../commands/offered/offered-commands.ts";
import { useSend } from "../../commands/sending/use-send.tsx";
import { useComeHome } from "../../features/sessions/use-session-commands.tsx";
import { Button, IconButton } from "../../parts/button.tsx";
import { useAsk } from "../../parts/dialog-stack.tsx";
import { Menu } from "../../parts/menu.tsx";
import { isFree } from "./roster-columns.ts";
import { SetOutDialog } from "./set-out-dialog.tsx";

const NAMES_SHOWN = 8;

function namesOf(rows: readonly RosterRow[]): string {
  const names = rows.map(({ name }) => name);
  return listed(names, NAMES_SHOWN);
}

/** What can be done with those who are ticked. It stays in sight, however long the roster. */
export function RosterActions({ ticked, clear }: { ticked: readonly RosterRow[]; clear: () => void }): ReactNode {
  const { campaign, everyone, parties, go } = useCampaign();
  const { sendOrToast } = useSend();
  const openForm = useCommandForm();
  const ask = useAsk();
  const comeHome = useComeHome();
  if (ticked.length === 0)
    return <p className="soft">Tick people to set out with them, or to enter what they did in town.</p>;

  const characters = ticked.map(({ id }) => id);
  const mayJoin = ticked.every(isActive) && parties.some((party) => party.characters.length > 0);
  const busy = ticked.filter((row) => !isFree(row));
  const send = (type: "retire" | "unretire"): unknown =>
    sendOrToast({ type, characters }).then((sent) => sent && clear());
  /** A party that is ticked whole comes home, with its packs and its dead. */
  async function sendToTown(): Promise<void> {
    const stays = (sheet: Sheet): boolean => isAlive(sheet) && !characters.includes(sheet.id);
    const whole = parties.filter(
      (party) =>
        ticked.some((row) => row.party === party.id && isAlive(row)) && !membersOf(everyone, party).some(stays),
    );
    for (const party of whole) if (!(await comeHome(party))) return;
    const leaving = characters.filter((id) => !whole.some((party) => party.characters.includes(id)));
    if (leaving.length === 0 || (await sendOrToast({ type: "leave", characters: leaving }))) clear();
  }
  // The roster shows the town as of the latest day, so that is when its entries are.
  const isWaiting = ticked.every(({ party }) => party === null) && ticked.some(({ day }) => day < campaign.latestDay);
  const whoAndWhen = { characters, party: ticked[0]?.party, ...(isWaiting && { day: campaign.latestDay }) };
  const everyday = offeredCommands(campaign).filter(
    ({ prominence, accepts }) => prominence && accepts.has("character"),
  );
  async function setOut(): Promise<void> {
    const party = await ask<string>((answer) => <SetOutDialog members={ticked} answer={answer} />);
    if (party) go({ screen: "/", party });
  }
  return (
    <div className="panel floating bar roster-actions">
      <p role="status">
        <strong>{namesOf(ticked)}</strong>
        {busy.length > 0 && <small>Not free to set out: {namesOf(busy)}.</small>}
      </p>
      <Button title="Set out…" className="primary" disabled={busy.length > 0} run={setOut} />
      <Menu
        title="More for those who are ticked"
        items={[
          mayJoin && { title: "Join a party…", run: () => openForm("join", { characters }) },
          ticked.every(({ party }) => party !== null) && { title: "Send to town", run: sendToTown },
          ticked.every(({ party }) => party === null) && {
            title: "In town",
            items: everyday.map(({ type, title }) => ({ title: `${title}…`, run: () => openForm(type, whoAndWhen) })),
          },
          ticked.length === 1 && { title: "Edit…", run: () => openForm("edit-character", { characters }) },
          ticked.every(isActive) && { title: "Retire", run: () => send("retire") },
          ticked.every(({ retired }) => retired) && { title: "Bring out of retirement", run: () => send("unretire") },
          !ticked.some(isAlive) && { title: "Revive…", run: () => openForm("revive", whoAndWhen) },
        ]}
      />
      <IconButton icon={<X />} title="Untick everyone" run={clear} />
    </div>
  );
}
