import { counted, spanText } from "@waybread/core";
import type { PartyView } from "@waybread/projections";
import { Flame, FlameKindling, Moon } from "lucide-react";
import type { ReactNode } from "react";
import { useCampaign } from "../../campaign/open-campaign.ts";
import { usePlayersCommands } from "../../commands/offered/use-players-commands.ts";
import { useSend } from "../../commands/sending/use-send.tsx";
import { Menu } from "../../parts/menu.tsx";

type Light = PartyView["lights"][number];

function Burning({ party, light }: { party: PartyView; light: Light }): ReactNode {
  const { campaign, runsGame } = useCampaign();
  const { sends } = useSend();
  const mayDouse = usePlayersCommands("party", party.id).includes("douse") || runsGame;
  const { item, name, minutesLeft, goingOut } = light;
  const turns = minutesLeft / campaign.rules.turnMinutes;
  const left = turns >= 1 ? counted(Math.floor(turns), "turn") : spanText(60 * minutesLeft);
  const spare = party.items[item];
  const text = `${name}: ${goingOut ? `going out, ${left} left` : `${left} left`}${spare ? `, ${spare} more` : ""}`;
  const className = goingOut ? "bar light going-out" : "bar light";
  const shown = (
    <>
      {goingOut ? <FlameKindling /> : <Flame />} {text}
    </>
  );
  if (!mayDouse) return <span className={className}>{shown}</span>;
  const douse = sends("Put it out", { type: "douse", party: party.id, item });
  return (
    <Menu title={text} className={className} items={[douse]}>
      {shown}
    </Menu>
  );
}

/** What there is to light: a stub, or one from the packs, or as many as they like of what is not counted. */
function LightMenu({ party }: { party: PartyView }): ReactNode {
  const { sends } = useSend();
  const items = party.itemKinds
    .filter(({ id, count, givesLight }) => givesLight && (count !== 0 || party.doused.some(({ item }) => item === id)))
    .sort((one, other) => Number(one.count === null) - Number(other.count === null))
    .map(({ id, name, count }) =>
      sends(count === null ? name : `${name} (${count})`, { type: "light", party: party.id, item: id, keepLit: true }),
    );
  return (
    <Menu title="Light" items={items}>
      <span className="pull-down">Light</span>
    </Menu>
  );
}

/** Each burning light with its time left, or the want of one. */
export function Lights({ party, isDelving }: { party: PartyView; isDelving: boolean }): ReactNode {
  const { runsGame } = useCampaign();
  if (!isDelving && !party.inTheDark && party.lights.length === 0) return null;
  return (
    <div className="row lights">
      {party.inTheDark && (
        <strong className="bar light dark">
          <Moon /> In the dark
        </strong>
      )}
      {party.lights.map((light, place) => (
        <Burning key={place} party={party} light={light} />
      ))}
      {runsGame && <LightMenu party={party} />}
    </div>
  );
}
