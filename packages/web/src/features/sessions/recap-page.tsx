import type { Recap } from "@waybread/projections";
import type { ReactNode } from "react";
import { listed } from "../../parts/wording.ts";
import "./recap.css";

export function RecapPage({ recap: { party, when, gm, went, days, standing, left } }: { recap: Recap }): ReactNode {
  return (
    <article className="recap stack" aria-label="The recap">
      <header>
        <p className="soft">{[party, when, gm && `GM ${gm}`].filter(Boolean).join(" · ")}</p>
        {went.length > 0 && (
          <p>Who went: {listed(went.map(({ name, player }) => (player ? `${name} (${player})` : name)))}</p>
        )}
      </header>
      {days.map(({ heading, lines }) => (
        <section key={heading}>
          <h3 className="subheading">{heading}</h3>
          <ul>
            {lines.map(({ text, isNote, remark }, index) => (
              <li key={index} className={isNote ? "told" : undefined}>
                {text} {remark && <em>({remark})</em>}
              </li>
            ))}
          </ul>
        </section>
      ))}
      <section hidden={standing.length + left.length === 0}>
        <h3 className="subheading">At the end</h3>
        <ul>
          {standing.map(({ name, text }, index) => (
            <li key={index}>
              <strong>{name}</strong> {text}
            </li>
          ))}
          {left.map((text) => (
            <li key={text}>{text}</li>
          ))}
        </ul>
      </section>
    </article>
  );
}
