import type { RosterRow } from "@waybread/projections";
import { memo, type ReactNode } from "react";
import { Link } from "wouter";
import { isActive, TOWN, useCampaign } from "../../campaign/open-campaign.ts";
import { useDays } from "../../campaign/use-days.ts";
import type { Column } from "./roster-columns.ts";

interface RosterLineProps {
  readonly row: RosterRow;
  /** All but the character's name. */
  readonly columns: readonly Column[];
  readonly isTicked: boolean;
  readonly toggle: (id: string) => void;
}

/** Ticking one of hundreds draws only that one again. */
export const RosterLine = memo(function RosterLine({ row, columns, isTicked, toggle }: RosterLineProps): ReactNode {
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
