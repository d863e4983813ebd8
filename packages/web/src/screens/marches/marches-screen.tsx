import "./marches.css";
import type { Lanes, Sheet } from "@waybread/projections";
import { scaleLinear } from "d3-scale";
import { type ReactNode, useState } from "react";
import { membersOf, useCampaign, useRead } from "../../shared/campaign/open-campaign.ts";
import { useSpan } from "../../shared/charts/use-span.tsx";
import { CharacterPicker } from "../../shared/forms/character-picker.tsx";
import { useCommandForm } from "../../shared/forms/use-command-form.tsx";
import { Loaded } from "../../shared/parts/states.tsx";
import { Lane } from "./lane.tsx";

/** A label beyond this would be cut by the edge. */
const LAST_TICK_PERCENT = 97;

function Town(): ReactNode {
  const { everyone, pastDay, runsGame } = useCampaign();
  const openForm = useCommandForm();
  const [ticked, setTicked] = useState<readonly string[]>([]);
  const then = useRead<{ characters: Sheet[] }>("characters", { day: pastDay }, !!pastDay);
  const townsfolk = membersOf(pastDay ? (then.data?.characters ?? []) : everyone, undefined).map((sheet) => ({
    ...sheet,
    name: `${sheet.name} (${sheet.condition === "dead" ? "dead" : `free from day ${sheet.day}`})`,
  }));
  const characters = ticked.filter((id) => townsfolk.some((sheet) => sheet.id === id));
  if (pastDay && !then.data) return <Loaded to={then}>{() => null}</Loaded>;
  return (
    <section className="panel stack">
      <h2>In town</h2>
      {townsfolk.length === 0 && <p className="soft">Nobody is in town.</p>}
      {townsfolk.length > 0 && !runsGame && <p>{townsfolk.map(({ name }) => name).join(", ")}</p>}
      {townsfolk.length > 0 && runsGame && (
        <CharacterPicker title="Who sets out" offered={townsfolk} chosen={characters} onChange={setTicked} />
      )}
      {runsGame && (
        <div className="row">
          <button type="button" className="primary" onClick={() => openForm("form-party", { characters })}>
            Form an expedition…
          </button>
          <button type="button" onClick={() => openForm("join", { characters })}>
            Join a party…
          </button>
          <button type="button" onClick={() => openForm("add-character", { party: null })}>
            Add a character…
          </button>
        </div>
      )}
    </section>
  );
}

export function MarchesScreen(): ReactNode {
  const { today, parties } = useCampaign();
  const [span, spanControl] = useSpan(today);
  // A party that is far behind, or has only just been formed, has no stretch in sight and still needs its lane.
  const afield = parties
    .filter(
      ({ characters, startDay, day, mergedInto }) =>
        characters.length > 0 || (startDay === day && !mergedInto && day === today),
    )
    .map(({ id }) => id);
  const answer = useRead<Lanes>("lanes", span);
  const scale = scaleLinear([span.fromDay, span.toDay + 1], [0, 100]).clamp(true);
  const ticks = scale.ticks(8).filter((tick) => Number.isInteger(tick) && scale(tick + 0.5) < LAST_TICK_PERCENT);
  return (
    <>
      <div className="row spread">
        <hgroup>
          <h1>The marches</h1>
          <p className="subtitle">Each party keeps its own clock. A bar is a stretch of days with the same company.</p>
        </hgroup>
        {spanControl}
      </div>
      <Loaded to={answer}>
        {({ lanes }) => (
          <ul className="panel">
            <li className="lane axis" aria-hidden>
              <small>Day</small>
              <div className="track">
                {ticks.map((tick) => (
                  <small key={tick} style={{ left: `${scale(tick + 0.5)}%` }}>
                    {tick}
                  </small>
                ))}
              </div>
            </li>
            {lanes
              .filter(({ stretches, party }) => stretches.length > 0 || afield.includes(party))
              .map((lane) => (
                <Lane key={lane.party} lane={lane} scale={scale} />
              ))}
          </ul>
        )}
      </Loaded>
      <Town />
    </>
  );
}
