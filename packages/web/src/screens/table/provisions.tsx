import { ACTIVITIES, amountText, counted, orderText } from "@waybread/core";
import type { PartyView } from "@waybread/projections";
import { Droplet, Sun, TriangleAlert, Wheat } from "lucide-react";
import type { ReactNode } from "react";
import { useCampaign } from "../../campaign/open-campaign.ts";
import { useDays } from "../../campaign/use-days.ts";
import { useCommandForm } from "../../commands/forms/use-command-form.tsx";
import { aboutCommand, buttonText } from "../../commands/offered/offered-commands.ts";
import { useSend } from "../../commands/sending/use-send.tsx";
import { Menu } from "../../parts/menu.tsx";
import { label, RATIONS } from "../../parts/wording.ts";
import { Items } from "./items.tsx";

const FEW_DAYS = 3;
const FRESH_DAYS = 7;

const STORES = [
  { provision: "food", measure: "pounds", Icon: Wheat },
  { provision: "water", measure: "pints", Icon: Droplet },
] as const;

function Order({
  party,
  order,
  choices,
}: {
  party: PartyView;
  order: keyof PartyView["orders"];
  choices: readonly string[];
}): ReactNode {
  const { runsGame, pastDay } = useCampaign();
  const { sendOrToast } = useSend();
  const text = (choice: string): string => orderText(order, choice);
  if (!runsGame) return <span className="tag">{text(party.orders[order])}</span>;
  return (
    <Menu
      title={`${label(order)}: ${text(party.orders[order])}`}
      items={choices.map((choice) => ({
        title: text(choice),
        run: () => sendOrToast({ type: "set-orders", party: party.id, day: pastDay, [order]: choice }),
      }))}
    >
      <span className="pull-down">{text(party.orders[order])}</span>
    </Menu>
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
                {runsGame ? (
                  <button type="button" className="link" onClick={restock}>
                    {load}
                  </button>
                ) : (
                  carried !== null && load
                )}
              </small>
            </p>
            <Order party={party} order={provision} choices={RATIONS} />
          </div>
        );
      })}
      <div className="row provision">
        <Sun />
        <Order party={party} order="weather" choices={["normal", "hot"]} />
        <Order party={party} order="activity" choices={Object.keys(ACTIVITIES)} />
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
