import "./roster.css";
import type { RosterRow } from "@waybread/projections";
import { ArrowDown, ArrowUp, Warehouse } from "lucide-react";
import { memo, type ReactNode, useCallback, useDeferredValue, useMemo, useState } from "react";
import { Link } from "wouter";
import { isActive, TOWN, useCampaign, useRead } from "../../campaign/open-campaign.ts";
import { useDays } from "../../campaign/use-days.ts";
import { useCommandForm } from "../../commands/forms/use-command-form.tsx";
import { Button } from "../../parts/button.tsx";
import { toggled } from "../../parts/fields.ts";
import { Select, TextInput } from "../../parts/inputs.tsx";
import { Empty, Loaded, Notice } from "../../parts/states.tsx";
import { useRemembered } from "../../parts/use-remembered.ts";
import { RosterActions } from "./roster-actions.tsx";
import { COLUMNS, type Column, isFree, matching, NAME, sorted } from "./roster-columns.ts";

const GROUPS: readonly { title: string; has(row: RosterRow): boolean }[] = [
  { title: "Everyone in play", has: isActive },
  { title: "Free in town", has: isFree },
  { title: "Out with a party", has: (row) => isActive(row) && row.party !== null },
  { title: "Retired", has: ({ retired }) => retired },
  { title: "Dead", has: ({ condition }) => condition === "dead" },
  { title: "Everyone ever", has: () => true },
];

interface RosterLineProps {
  readonly row: RosterRow;
  /** All but the character's name. */
  readonly columns: readonly Column[];
  readonly isTicked: boolean;
  readonly toggle: (id: string) => void;
}

/** Ticking one of hundreds draws only that one again. */
const RosterLine = memo(function RosterLine({ row, columns, isTicked, toggle }: RosterLineProps): ReactNode {
  const { runsGame, pastDay, href } = useCampaign();
  const days = useDays();
  return (
    <tr className={isActive(row) ? undefined : "soft"}>
      {runsGame && !pastDay && (
        <td className="tick">
          <label>
            <input type="checkbox" aria-label={row.name} checked={isTicked} onChange={() => toggle(row.id)} />
          </label>
        </td>
      )}
      <th scope="row">
        <Link className="plain" href={href({ screen: `/characters/${row.id}`, party: row.party ?? TOWN })}>
          {row.name}
        </Link>
      </th>
      {columns.map(({ name, title, text }) => (
        <td key={name} data-column={name} data-title={title}>
          {text(row, days)}
        </td>
      ))}
    </tr>
  );
});

function RosterTable({ rows }: { rows: readonly RosterRow[] }): ReactNode {
  const { campaign, runsGame, pastDay } = useCampaign();
  const memory = `roster:${campaign.id}:${campaign.me.id}`;
  const days = useDays();
  const openForm = useCommandForm();
  const [words, setWords] = useRemembered<string | undefined>(`${memory}:words`, undefined);
  const [group, setGroup] = useRemembered(`${memory}:group`, 0);
  const [order, setOrder] = useState<{ column: Column; direction: 1 | -1 }>({ column: NAME, direction: 1 });
  const [ticked, setTicked] = useRemembered<readonly string[]>(`${memory}:ticked`, []);
  const toggle = useCallback((id: string) => setTicked((ids) => toggled(ids, id)), [setTicked]);

  const columns = useMemo(
    () => COLUMNS.slice(1).filter(({ text }) => rows.some((row) => text(row, days))),
    [rows, days],
  );
  const wanted = useDeferredValue(words ?? "");
  const shown = useMemo(
    () =>
      sorted(matching(rows.filter(GROUPS[group]?.has ?? isActive), wanted, days), order.column, order.direction, days),
    [rows, group, wanted, order, days],
  );
  const acts = runsGame && !pastDay;
  const heading = (column: Column): ReactNode => {
    const direction = column === order.column ? order.direction : undefined;
    return (
      <th key={column.name} aria-sort={direction && (direction === 1 ? "ascending" : "descending")}>
        <button
          type="button"
          className="quiet"
          onClick={() => setOrder({ column, direction: direction === 1 ? -1 : 1 })}
        >
          {column.title} {direction && (direction === 1 ? <ArrowUp /> : <ArrowDown />)}
        </button>
      </th>
    );
  };
  return (
    <>
      <search className="row roster-filters">
        <TextInput title="Find" type="search" placeholder="Name, player, class…" value={words} onChange={setWords} />
        <Select
          title="Show"
          options={GROUPS.map(({ title, has }, value) => ({ value, title: `${title} (${rows.filter(has).length})` }))}
          value={group}
          onChange={(chosen = 0) => setGroup(chosen)}
        />
        {acts && <Button title="Add a character…" run={() => openForm("add-character", { party: null })} />}
      </search>
      <div className="panel">
        <table className="listing town-roster" aria-label="Roster">
          <thead>
            <tr>
              {acts && <td className="tick" />}
              {[NAME, ...columns].map(heading)}
            </tr>
          </thead>
          <tbody>
            {shown.map((row) => (
              <RosterLine key={row.id} row={row} columns={columns} isTicked={ticked.includes(row.id)} toggle={toggle} />
            ))}
          </tbody>
        </table>
        {shown.length === 0 && <Empty>Nobody matches.</Empty>}
      </div>
      {acts && <RosterActions ticked={rows.filter(({ id }) => ticked.includes(id))} clear={() => setTicked([])} />}
    </>
  );
}

export function Roster(): ReactNode {
  const { pastDay, runsGame } = useCampaign();
  const roster = useRead("roster", { day: pastDay });
  const invites = useRead("invites", {}, runsGame).data?.invites;
  const rows = useMemo(() => {
    // A character whose sheet names no player is put down to whoever was invited to play them.
    const players = new Map(invites?.flatMap(({ name, characters }) => characters.map((id) => [id, name])));
    const withPlayer = (row: RosterRow): RosterRow => ({ ...row, player: row.player ?? players.get(row.id) ?? null });
    return roster.data?.characters.map((row) => (players.has(row.id) ? withPlayer(row) : row)) ?? [];
  }, [roster.data, invites]);
  const stores = useRead("stores", { day: pastDay }).data?.text;
  return (
    <>
      {stores && (
        <Notice icon={<Warehouse />}>
          <strong>The town's stores:</strong> {stores}
        </Notice>
      )}
      <Loaded to={roster}>{() => <RosterTable rows={rows} />}</Loaded>
    </>
  );
}
