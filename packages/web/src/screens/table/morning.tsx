import { groupedBy } from "@waybread/core";
import type { EffectView, PartyView } from "@waybread/projections";
import { Dices, EyeOff, Sunrise } from "lucide-react";
import type { ReactNode } from "react";
import { type Campaign, useCampaign, useRead } from "../../campaign/open-campaign.ts";
import { useSend } from "../../commands/sending/use-send.tsx";
import { Menu } from "../../parts/menu.tsx";
import { figureLabel, unbroken } from "../../parts/wording.ts";
import { JourneyLine } from "./journey-line.tsx";

/** The figures of which more is better. Of a meter, there is no telling. */
const GOOD = /^(hp|maxHp|penalty|str|dex|con|int|wis|cha)$/;

/** "Ada: Exhaustion 0 → 2", for each who came out of the night worse than they went in. */
function worse(effects: readonly EffectView[], { meters }: Campaign): string[] {
  return [...groupedBy(effects, "character").values()].flatMap((own) => {
    const differences = own.flatMap((effect) => effect.differences);
    const losses = [...groupedBy(differences, "figure")].flatMap(([figure, [first, ...later]]) => {
      const [{ before }, { after, text }] = [first, later.at(-1) ?? first];
      if (typeof before !== "number" || typeof after !== "number") return `${before}` === `${after}` ? [] : text;
      const isWorse = GOOD.test(figure) ? after < before : figure === "exhaustion" ? after > before : after !== before;
      return isWorse ? `${figureLabel(figure, meters)} ${before} → ${after}` : [];
    });
    return losses.length > 0 ? `${own[0].name}: ${losses.join(", ")}` : [];
  });
}

/** What the new day has brought, in one place. Only a party that travels, or has roll tables, has one. */
export function Morning({ party }: { party: PartyView }): ReactNode {
  const { campaign, runsGame, pastDay } = useCampaign();
  const { sends } = useSend();
  const { id, day, results, rollTables, journey } = party;
  const isUsed = results.length + rollTables.length > 0 || journey !== null;
  const isEarly = isUsed && !pastDay && party.minute === 0 && day > party.startDay;
  const { data: yesterday } = useRead("day", { day: day - 1, party: id }, isEarly);
  const { data: today } = useRead("day", { day, party: id }, isEarly);
  const before = isEarly && yesterday?.day === day - 1 ? yesterday : undefined;
  const end = before?.events.findLast(({ type, retracted }) => type === "day-elapsed" && !retracted);
  const atDawn = today?.changes.filter(({ event }) => !event) ?? [];
  const overnight = before && end ? [...before.changes.filter(({ event }) => event === end.id), ...atDawn] : [];
  const rolls = rollTables.map((table) => sends(table.name, { type: "roll", party: id, rollTable: table.id }));
  const weather = results.filter((each) => each.weather);
  const met = results.filter((each) => !each.weather).slice(-5);
  const lines = [...(end?.reports ?? []), ...worse(overnight, campaign)];
  // In a delve, what the tables say is told with the turns.
  if (!isUsed || party.turnsExplored !== null) return null;
  return (
    <section className="panel morning" aria-label="The day so far" aria-live="polite">
      <div className="row spread">
        <h2>
          <Sunrise /> {weather.map(({ text }) => text).join(". ") || (end ? "This morning" : "The day")}
        </h2>
        {runsGame && !pastDay && (
          <Menu title="Roll on a table" items={rolls}>
            <Dices /> Roll
          </Menu>
        )}
      </div>
      {met.map(({ name, text, secret }, place) => (
        <p key={place}>
          <b>{name}:</b> {text} {secret && <EyeOff aria-label="Secret" />}
        </p>
      ))}
      {lines.length > 0 && (
        <ul className="soft" aria-label="Since yesterday">
          {lines.map((line) => (
            <li key={line}>{unbroken(line)}</li>
          ))}
        </ul>
      )}
      <JourneyLine party={party} />
    </section>
  );
}
