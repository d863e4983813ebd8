import { listed } from "@waybread/core";
import type { Sheet } from "@waybread/projections";
import { Hourglass, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { isAlive, useCampaign } from "../../campaign/open-campaign.ts";
import { CommandButtons } from "../../commands/forms/use-command-form.tsx";
import { usePlayersCommands } from "../../commands/offered/use-players-commands.ts";
import { Card } from "../../features/cards/card.tsx";
import { CharacterActions, CharacterMenu } from "../../features/cards/character-actions.tsx";
import { isHeldBack } from "../../features/cards/running-line.tsx";
import { Button, IconButton } from "../../parts/button.tsx";
import { toggled } from "../../parts/fields.ts";

const FEWEST_SHARING = 3;

/** For each reason why several characters are not getting better, who they are. It is said once, and not on each card. */
function sharedReasons(sheets: readonly Sheet[]): Map<string, string> {
  const reasons = new Set(sheets.flatMap(({ running }) => running.filter(isHeldBack).map(({ text }) => text)));
  const living = sheets.filter(isAlive).length;
  return new Map(
    [...reasons].flatMap((reason) => {
      const names = sheets.filter(({ running }) => running.some(({ text }) => text === reason)).map(({ name }) => name);
      return names.length < FEWEST_SHARING ? [] : [[reason, names.length === living ? "Everyone" : listed(names)]];
    }),
  );
}

function HeldBack({ reasons }: { reasons: ReadonlyMap<string, string> }): ReactNode {
  if (reasons.size === 0) return null;
  return (
    <ul className="held-back" aria-label="What holds back recovery">
      {[...reasons].map(([reason, who]) => (
        <li key={reason}>
          <Hourglass /> {who}: <strong>{reason}</strong>
        </li>
      ))}
    </ul>
  );
}

export function Cards(props: { title?: string; inFull?: boolean; sheets: readonly Sheet[] }): ReactNode {
  const { title, inFull, sheets } = props;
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
                onChange={() => setTicked(toggled(ticked, sheet.id))}
              />
            )}
          </Card>
        ))}
      </div>
      <HeldBack reasons={reasons} />
      {chosen.length > 0 && (
        <section className="panel floating row selection" aria-label="Selected characters">
          <strong>{chosen.length} selected</strong>
          <Button
            title="Select all"
            className="link"
            run={() => setTicked(sheets.filter(isAlive).map(({ id }) => id))}
          />
          <CharacterActions sheets={chosen} />
          <CharacterMenu sheets={chosen} />
          <IconButton icon={<X />} title="Clear the selection" run={() => setTicked([])} />
        </section>
      )}
    </section>
  );
}

/** What a player sees first: their characters, and all that they may enter. */
export function OwnCharacters({ sheets }: { sheets: readonly Sheet[] }): ReactNode {
  const { party } = useCampaign();
  const types = usePlayersCommands("party", party?.id).filter((type) => !party?.needless.includes(type));
  return (
    <>
      <Cards title="Your characters" inFull sheets={sheets} />
      {types.length > 0 && (
        <section className="stack characters" aria-label="For the party">
          <h2 className="subheading">For the party</h2>
          <div className="actions">
            <CommandButtons types={types} characters={[]} />
          </div>
        </section>
      )}
    </>
  );
}
