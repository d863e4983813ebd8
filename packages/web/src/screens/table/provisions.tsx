import { ACTIVITIES, amountText, counted, orderText } from "@waybread/core";
import type { PartyView } from "@waybread/projections";
import { Droplet, Minus, Sun, TriangleAlert, Wheat } from "lucide-react";
import type { ReactNode } from "react";
import { useCampaign } from "../../campaign/open-campaign.ts";
import { useDays } from "../../campaign/use-days.ts";
import { useCommandForm } from "../../commands/forms/use-command-form.tsx";
import { aboutCommand, buttonText } from "../../commands/offered/offered-commands.ts";
import { usePlayersCommands } from "../../commands/offered/use-players-commands.ts";
import { useSend } from "../../commands/sending/use-send.tsx";
import { type Action, Button, IconButton } from "../../parts/button.tsx";
import { Menu } from "../../parts/menu.tsx";
import { useEachPress } from "../../parts/use-each-press.ts";
import { label, RATIONS } from "../../parts/wording.ts";

const FEW_DAYS = 3;
const FRESH_DAYS = 7;

const STORES = [
  { provision: "food", measure: "pounds", Icon: Wheat },
  { provision: "water", measure: "pints", Icon: Droplet },
] as const;

const CHOICES = { food: RATIONS, water: RATIONS, weather: ["normal", "hot"], activity: Object.keys(ACTIVITIES) };

function Order({ party, order }: { party: PartyView; order: keyof typeof CHOICES }): ReactNode {
  const { runsGame, pastDay } = useCampaign();
  const { sends } = useSend();
  const text = (choice: string): string => orderText(order, choice);
  const give = (choice: string): Action =>
    sends(text(choice), { type: "set-orders", party: party.id, day: pastDay, [order]: choice });
  if (!runsGame) return <span className="tag">{text(party.orders[order])}</span>;
  return (
    <Menu title={`${label(order)}: ${text(party.orders[order])}`} items={CHOICES[order].map(give)}>
      <span className="pull-down">{text(party.orders[order])}</span>
    </Menu>
  );
}

function UseOne({ party, item, name }: { party: string; item: string; name: string }): ReactNode {
  const { pastDay } = useCampaign();
  const { sendOrToast } = useSend();
  const press = useEachPress(() => sendOrToast({ type: "use", party, item, day: pastDay }));
  return <IconButton icon={<Minus />} className="icon" title={`Use one: ${name}`} data-tally run={press} />;
}

/** What is counted besides food and water, each with a tally mark's worth of a button. */
function Items({ party }: { party: PartyView }): ReactNode {
  const { runsGame } = useCampaign();
  const mayUse = usePlayersCommands("party", party.id).includes("use") || runsGame;
  const kinds = party.itemKinds.filter(({ count }) => count !== null);
  if (kinds.length === 0) return null;
  return (
    <ul className="row items" aria-label="Items">
      {kinds.map(({ id, name, count, daysLeft }) => (
        <li key={id} className="bar" data-low={count === 0 || daysLeft === 0}>
          {name} <strong>{count || "none left"}</strong>
          {!!count && daysLeft !== null && <small>{counted(daysLeft, "day")}</small>}
          {mayUse && !!count && <UseOne party={party.id} item={id} name={name} />}
        </li>
      ))}
    </ul>
  );
}

/** Food and water in days left, with the standing orders that they depend on. */
export function Provisions({ party }: { party: PartyView }): ReactNode {
  const { campaign, runsGame } = useCampaign();
  const days = useDays();
  const openForm = useCommandForm();
  const news = party.news.findLast(({ day }) => party.day - day < FRESH_DAYS);
  return (
    <section className="panel provisions" aria-label="Supplies and orders">
      {STORES.map(({ provision, measure, Icon }) => {
        const [carried, days] = [party.supplies[measure], party.daysLeft[provision]];
        const low = days !== null && days < FEW_DAYS;
        const left = days === null ? "Not being used" : days < 1 ? "Under a day" : `${counted(days, "day")} left`;
        const load =
          carried === null ? buttonText(aboutCommand("set-supplies")) : amountText(carried, provision, campaign.rules);
        const restock = (): unknown => openForm(carried === null ? "set-supplies" : "stock", { focus: measure });
        return (
          <div key={provision} className="row provision" data-low={low}>
            {low ? <TriangleAlert /> : <Icon />}
            <p>
              <strong>{carried === null ? "Not counted" : carried === 0 ? "None left" : left}</strong>
              <small>
                {label(provision)}
                {(runsGame || carried !== null) && " · "}
                {runsGame ? <Button title={load} className="link" run={restock} /> : carried !== null && load}
              </small>
            </p>
            <Order party={party} order={provision} />
          </div>
        );
      })}
      <div className="row provision">
        <Sun />
        <Order party={party} order="weather" />
        <Order party={party} order="activity" />
      </div>
      <Items party={party} />
      {news && (
        <p className="news">
          <small>Word from the world, {days.text(news.day)}:</small> {news.text}
        </p>
      )}
    </section>
  );
}
