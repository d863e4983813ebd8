import type { Sheet } from "@waybread/projections";
import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useCampaign } from "../../shared/campaign/open-campaign.ts";
import { Card } from "../../shared/cards/card.tsx";
import { CharacterActions } from "../../shared/cards/character-actions.tsx";

export function Cards({ title, sheets }: { title?: string; sheets: readonly Sheet[] }): ReactNode {
  const { runsGame } = useCampaign();
  const [ticked, setTicked] = useState<readonly string[]>([]);
  const chosen = sheets.filter(({ id }) => ticked.includes(id));
  if (sheets.length === 0) return null;
  return (
    <section className="stack">
      <h2 className={title ? "subheading" : "visually-hidden"}>{title ?? "Characters"}</h2>
      <div className="cards">
        {sheets.map((sheet) => (
          <Card key={sheet.id} sheet={sheet}>
            {runsGame && (
              <input
                type="checkbox"
                aria-label={`Select ${sheet.name}`}
                checked={ticked.includes(sheet.id)}
                onChange={({ target }) =>
                  setTicked(target.checked ? [...ticked, sheet.id] : ticked.filter((id) => id !== sheet.id))
                }
              />
            )}
          </Card>
        ))}
      </div>
      {chosen.length > 0 && (
        <section className="selection" aria-label="Selected characters">
          <strong>{chosen.length} selected</strong>
          <button type="button" className="link" onClick={() => setTicked(sheets.map(({ id }) => id))}>
            Select all
          </button>
          <CharacterActions sheets={chosen} />
          <button type="button" className="quiet icon" aria-label="Clear the selection" onClick={() => setTicked([])}>
            <X />
          </button>
        </section>
      )}
    </section>
  );
}
