import {
  ABILITIES,
  amountText,
  type ConditionName,
  inShownUnits,
  numeral,
  type Provision,
  signed,
} from "@waybread/core";
import { IconButton } from "../../parts/button.tsx";
import "./card.css";
import type { Figure, Sheet } from "@waybread/projections";
import { Droplet, Info, Wheat } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { isAlive, useCampaign } from "../../campaign/open-campaign.ts";
import { useDays } from "../../campaign/use-days.ts";
import { amount, label } from "../../parts/wording.ts";
import { Why } from "../journal/why.tsx";
import { CharacterActions, CharacterMenu, WoundMenu } from "./character-actions.tsx";
import { isRemark, RunningLine } from "./running-line.tsx";

const GRAVE: readonly ConditionName[] = ["dead", "unconscious", "immobile", "petrified", "breathless"];

/** Everything that is amiss, as tags. A well character has none. */
function Troubles({ sheet, inFull }: { sheet: Sheet; inFull: boolean }): ReactNode {
  const { conditions, abilities, profile, penalty, figures } = sheet;
  const tag = (figure: Figure, tone: string, text: string, detail?: string): ReactNode => (
    <Why key={text} sheet={sheet} figure={figure} className={`tag ${tone}`}>
      {text}
      {detail && <span className="detail">{detail}</span>}
    </Why>
  );
  if (!isAlive(sheet)) return <div className="row troubles">{tag("conditions", "danger", "Dead")}</div>;
  const lowered = inFull ? [] : ABILITIES.filter((each) => abilities[each] < profile.abilities[each]);
  return (
    <div className="row troubles">
      {conditions
        .filter((name) => name !== "conscious")
        .map((name) => tag("conditions", GRAVE.includes(name) ? "danger" : "warning", label(name)))}
      {lowered.map((each) => tag(each, "danger", `${label(each)} ${abilities[each]}`, `/${profile.abilities[each]}`))}
      {penalty < 0 && tag("penalty", "penalty", `${numeral(penalty)} on all rolls`)}
      {figures
        .filter(({ amiss, value, normal }) => inFull || amiss || value !== normal)
        .map(({ id, amiss, text }) => tag(id, amiss ? "warning" : "", text))}
    </div>
  );
}

function Scores({ sheet }: { sheet: Sheet }): ReactNode {
  return (
    <div className="scores">
      {ABILITIES.map((ability) => {
        const [now, normal] = [sheet.abilities[ability], sheet.profile.abilities[ability]];
        return (
          <Why key={ability} sheet={sheet} figure={ability} className={now < normal ? "dropped" : undefined}>
            <small>{label(ability)}</small>{" "}
            <span>
              <b>{now}</b>
              {now < normal && <small>/{normal}</small>}
            </span>{" "}
            <small>{signed(sheet.modifiers[ability])}</small>
          </Why>
        );
      })}
    </div>
  );
}

function Day({ sheet }: { sheet: Sheet }): ReactNode {
  const { today, needs, orders } = sheet;
  const { rules } = useCampaign().campaign;
  const had = (so: number, need: number, provision: Provision): string =>
    `${amount(inShownUnits(so, provision, rules)[0])} of ${amountText(need, provision, rules)}`;
  const own = (ration: string | undefined): string => (ration ? ` (${label(ration).toLowerCase()})` : "");
  return (
    <p className="row meals" title="Had so far today. The rest of their ration is served when the day ends.">
      Today
      <span>
        <Wheat /> {had(today.pounds, needs.pounds, "food")}
        {own(orders.food)}
      </span>
      <span>
        <Droplet /> {had(today.pints, needs.pints, "water")}
        {own(orders.water)}
      </span>
    </p>
  );
}

interface CardProps {
  readonly sheet: Sheet;
  /** With every score and the day's meals, and not only what is amiss. */
  readonly inFull?: boolean;
  /** Goes before the name. */
  readonly children?: ReactNode;
}

export function Card({ sheet, inFull = false, children }: CardProps): ReactNode {
  const { href, pastDay, runsGame } = useCampaign();
  const days = useDays();
  const { id, name, hp, maxHp, level, profile, condition, running, reminders, today, orders } = sheet;
  const share = Math.max(0, hp) / Math.max(1, maxHp);
  const alive = isAlive(sheet);
  const [isOpen, setOpen] = useState(false);
  const hasRemarks = reminders.length > 0 || running.some(isRemark);
  const mealsOfNote = inFull || today.pounds + today.pints > 0 || !!(orders.food ?? orders.water);
  return (
    <article className={`panel stack card ${inFull ? "" : "brief"}`} aria-label={name} data-condition={condition}>
      <div className="bar card-head">
        {children}
        <h3>
          <Link className="plain" href={href({ screen: `/characters/${id}` })}>
            {name}
          </Link>
        </h3>
        <small>
          {profile.mount ? "Mount" : `Level ${level}`}
          {sheet.party === null && ` · ${days.text(sheet.day)}`}
        </small>
        {hasRemarks && !inFull && (
          <IconButton
            title={`Remarks on ${name}`}
            icon={<Info />}
            className="quiet icon unfold"
            aria-expanded={isOpen}
            run={() => setOpen(!isOpen)}
          />
        )}
      </div>
      <div className="hit-points">
        <Why sheet={sheet} figure="hp">
          <b>{numeral(hp)}</b>
        </Why>
        /
        <Why sheet={sheet} figure="maxHp" className={maxHp < profile.maxHp ? "dropped" : undefined}>
          {numeral(maxHp)} hp{maxHp < profile.maxHp && <small> (was {profile.maxHp})</small>}
        </Why>
        <span className="gauge" data-low={share <= 0.5}>
          <span style={{ width: `${share * 100}%` }} />
        </span>
      </div>
      {runsGame && alive && !inFull && <WoundMenu sheet={sheet} />}
      <CharacterMenu sheets={[sheet]} />
      <Troubles sheet={sheet} inFull={inFull} />
      {inFull && <Scores sheet={sheet} />}
      {[...new Map(running.map((each) => [each.text, each])).values()].map((line) => (
        <RunningLine key={line.text} character={id} line={line} />
      ))}
      {reminders.length > 0 && <p className="reminders remark">{reminders.join(" · ")}</p>}
      {alive && mealsOfNote && !pastDay && sheet.party !== null && <Day sheet={sheet} />}
      <CharacterActions sheets={[sheet]} />
    </article>
  );
}
