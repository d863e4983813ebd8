import type { Sheet } from "@waybread/projections";
import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { isAlive, useCampaign } from "../../campaign/open-campaign.ts";
import { Card } from "../../features/cards/card.tsx";
import { CharacterActions, CharacterMenu } from "../../features/cards/character-actions.tsx";
import { HeldBack, sharedReasons } from "./held-back.tsx";

export function Cards({
  title,
  inFull,
  sheets,
}: {
  title?: string;
  inFull?: boolean;
  sheets: readonly Sheet[];
}): ReactNode {
  const { runsGame } = useCampaign();
  const [ticked, setTicked] = useState<readonly string[]>([]);
  const chosen = sheets.filter(({ id }) => ticked.includes(id));
  if (sheets.length === 0) return null;
  const reasons = sharedReasons(sheets);
  const ownLines = (sheet: Sheet): Sheet => ({
    ...sheet,
    running: sheet.running.filter(({ text }) => !reasons.has(text)),
  });
  return (
    <section className="stack characters">
      <h2 className={title ? "subheading" : "visually-hidden"}>{title ?? "Characters"}</h2>
      <div className="cards">
        {sheets.map((sheet) => (
          <Card key={sheet.id} sheet={ownLines(sheet)} inFull={inFull}>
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
      <HeldBack reasons={reasons} />
      {chosen.length > 0 && (
        <section className="panel floating row selection" aria-label="Selected characters">
          <strong>{chosen.length} selected</strong>
          <button type="button" className="link" onClick={() => setTicked(sheets.filter(isAlive).map(({ id }) => id))}>
            Select all
          </button>
          <CharacterActions sheets={chosen} />
          <CharacterMenu sheets={chosen} />
          <button type="button" className="quiet icon" aria-label="Clear the selection" onClick={() => setTicked([])}>
            <X />
          </button>
        </section>
      )}
    </section>
  );
}
