import { groupedBy, listed } from "@waybread/core";
import type { PartyView } from "@waybread/projections";
import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useCampaign, useRead } from "../../campaign/open-campaign.ts";
import { useDays } from "../../campaign/use-days.ts";
import { Notice } from "../../parts/states.tsx";

/** Enough to warn by, and little enough to ask again after every entry. */
const GLANCE = { days: 7, runs: 20 };
/** So that a phone still has room for the cards. */
const MOST_TOLD = 2;
const MOST_NAMED = 2;

/** A warning before anyone collapses. */
export function CollapseWarning({ party }: { party: PartyView }): ReactNode {
  const { everyone, href } = useCampaign();
  const days = useDays();
  const { data } = useRead("forecast", { id: party.id, ...GLANCE });
  if (data?.party !== party.id) return null;
  const standing = (id: string): boolean =>
    everyone.some((sheet) => sheet.id === id && ["conscious", "hallucinating"].includes(sheet.condition));
  const dangers = data.characters
    .flatMap(({ character, name, collapse, death }) => {
      const first = (standing(character) && collapse?.earliest !== death?.earliest && collapse) || death;
      if (!first || everyone.some(({ id, condition }) => id === character && condition === "dead")) return [];
      const certain = first.chance === 1 && first.earliest === first.latest;
      const when = first.earliest === party.day ? "today" : `on ${days.text(first.earliest)}`;
      const fate = first === death ? "die" : "collapse";
      return { day: first.earliest, name, danger: `${certain ? "will" : "may"} ${fate} ${when}` };
    })
    .sort((one, other) => one.day - other.day);
  if (dangers.length === 0) return null;
  const groups = [...groupedBy(dangers, "danger").values()];
  const told = groups.slice(0, MOST_TOLD).map((group) => {
    const names = group.map(({ name }) => name);
    return `${names.length > MOST_NAMED ? `${names.length} characters` : listed(names)} ${group[0].danger}`;
  });
  const others = groups.slice(MOST_TOLD).flat().length;
  return (
    <Notice tone="warning" icon={<TriangleAlert />}>
      <strong>If nothing changes:</strong> {told.join("; ")}
      {others > 0 && `; and ${others} more within a week`}.{" "}
      <Link href={href({ screen: "/supplies" })}>See the forecast</Link>
    </Notice>
  );
}
