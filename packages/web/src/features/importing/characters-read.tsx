import { ABILITIES } from "@waybread/core";
import type { CharacterRead } from "@waybread/service/files/queries.ts";
import type { ReactNode } from "react";
import { optionsOf, useCampaign } from "../../campaign/open-campaign.ts";
import { toggled } from "../../parts/fields.ts";
import { Checkbox, Select } from "../../parts/inputs.tsx";
import { Table } from "../../parts/table.tsx";
import { label } from "../../parts/wording.ts";

/** What the GM has said of the names in a file. */
export interface SaidOfRoster {
  readonly pair?: Readonly<Record<string, string | null>>;
  readonly decline?: Readonly<Record<string, readonly string[]>>;
}

interface Props {
  readonly said: SaidOfRoster;
  readonly onSay: (said: SaidOfRoster) => void;
}

function Who({ row: { inFile, pairedWith, status }, said, onSay }: Props & { row: CharacterRead }): ReactNode {
  const { everyone } = useCampaign();
  const chosen = said.pair?.[inFile];
  if (everyone.length === 0) return inFile;
  return (
    <Select<string | null>
      title={`${inFile} is`}
      options={[{ value: null, title: "New" }, ...optionsOf(everyone)]}
      value={chosen !== undefined || status === "unsure" ? chosen : pairedWith}
      onChange={(id = null) =>
        onSay({ pair: { ...said.pair, [inFile]: id }, decline: { ...said.decline, [inFile]: [] } })
      }
    />
  );
}

function Changes({ row, said, onSay }: Props & { row: CharacterRead }): ReactNode {
  const { inFile, status, offered, differences } = row;
  const declined = said.decline?.[inFile] ?? [];
  const toggle = (field: string): void =>
    onSay({ ...said, decline: { ...said.decline, [inFile]: toggled(declined, field) } });
  if (offered.length === 0) return { new: "New", unsure: "Say who this is" }[status as string] ?? "No change";
  return (
    <>
      {offered.map(({ field, text }) => (
        <Checkbox key={field} title={text} value={!declined.includes(field)} onChange={() => toggle(field)} />
      ))}
      <strong>{differences.filter((each) => !offered.some(({ text }) => text === each))}</strong>
    </>
  );
}

/** Each character in a roster as the import would leave them, so that a wrong value is seen before it is stored. */
export function CharactersRead({ characters, ...props }: Props & { characters: readonly CharacterRead[] }): ReactNode {
  if (characters.length === 0) return null;
  const columns = ["Name", "What changes", "Hit points", "Level", ...ABILITIES.map(label)];
  const cells = (row: CharacterRead): ReactNode[] => [
    <Who key="who" row={row} {...props} />,
    <Changes key="changes" row={row} {...props} />,
    `${row.hp}/${row.maxHp}`,
    row.level,
    ...ABILITIES.map((ability) => row.abilities[ability]),
  ];
  return (
    <Table
      title="Characters"
      columns={columns}
      rows={characters.map((row) => ({ key: row.inFile, cells: cells(row) }))}
    />
  );
}
