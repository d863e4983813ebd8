import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { counted, LIMITS } from "@waybread/core";
import type { Outcome, RosterRow } from "@waybread/projections";
import { diceWanted } from "@waybread/service/meaning/faces.ts";
import { type ReactNode, useState } from "react";
import { DayInput } from "../../campaign/day-input.tsx";
import { useCampaign } from "../../campaign/open-campaign.ts";
import { realToday } from "../../campaign/session-words.ts";
import { useDays } from "../../campaign/use-days.ts";
import { Problem } from "../../client/request.ts";
import { asOneEntry, type CommandInput } from "../../commands/offered/command-input.ts";
import { post } from "../../commands/sending/post.ts";
import { useSend } from "../../commands/sending/use-send.tsx";
import { FormDialog } from "../../parts/dialog.tsx";
import type { Answer } from "../../parts/dialog-stack.tsx";
import { Checkbox, TextInput } from "../../parts/inputs.tsx";
import { Failure } from "../../parts/states.tsx";
import { unbroken } from "../../parts/wording.ts";
import { type Packing, PackingFields, packingCommands } from "./packing.tsx";

interface DowntimeProps {
  readonly members: readonly RosterRow[];
  readonly startDay: number;
  readonly outcome: Outcome | undefined;
}

function Downtime({ members, startDay, outcome }: DowntimeProps): ReactNode {
  return (
    <section>
      <h3 className="subheading">The days in town</h3>
      <ul className="lines">
        {members.map(({ id, name, day }) => {
          const change = outcome?.changes.find(({ character }) => character === id);
          const result = change?.now.map(({ text }) => text).join(", ") || "no change";
          return (
            <li key={id} className={`change ${change?.kind}`}>
              <strong>{name}</strong>{" "}
              {startDay > day
                ? `${counted(startDay - day, "day")}${outcome ? `: ${unbroken(result)}` : ""}`
                : "sets out at once"}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** After the first of them, and numbered if they have led one before. */
function nameFor([leader]: readonly RosterRow[], parties: readonly { name: string }[]): string {
  const stem = `${leader?.name.split(" ")[0]}'s party`.slice(0, LIMITS.nameLength - 5);
  const taken = new Set(parties.map(({ name }) => name));
  let name = stem;
  for (let count = 2; taken.has(name); count++) name = `${stem} ${count}`;
  return name;
}

/** Forms a party of people from town, and answers with its id. */
export function SetOutDialog(props: { members: readonly RosterRow[]; answer: Answer<string> }): ReactNode {
  const { members, answer } = props;
  const { campaign, parties } = useCampaign();
  const days = useDays();
  const { send } = useSend();
  const earliest = Math.max(...members.map(({ day }) => day));
  const [name, setName] = useState<string | undefined>(() => nameFor(members, parties));
  const [startDay, setStartDay] = useState<number | undefined>(Math.max(earliest, campaign.latestDay));
  const [inSession, setInSession] = useState<boolean | undefined>(campaign.sessions > 0);
  const [title, setTitle] = useState<string>();

  const [packing, setPacking] = useState<Packing>({ items: {} });
  const briefed = parties.filter(
    ({ id, brief }) => brief && members.some(({ lastSession }) => lastSession?.party === id),
  );

  const day = Math.min(LIMITS.day, Math.max(earliest, Math.floor(startDay ?? earliest)));
  const form = { type: "form-party", name, characters: members.map(({ id }) => id), startDay } as const;
  const preview = (body: CommandInput): Promise<Outcome> => post(campaign.id, body, { preview: true });
  const downtime = useQuery({
    queryKey: ["downtime", campaign.id, campaign.head, form.characters, startDay],
    queryFn: () => preview({ ...form, name: "A party" }),
    enabled: startDay !== undefined && startDay >= earliest,
    placeholderData: keepPreviousData,
  });
  // The table's dice are asked for on setting out.
  const needsDice = downtime.error instanceof Problem && diceWanted(downtime.error.body).length > 0;

  async function submit(): Promise<void> {
    // The party has no days in town to roll for until it has members, so this cannot ask for dice.
    const { events } = await preview({ ...form, characters: [] });
    const party = events.find(({ type }) => type === "party-formed")?.party ?? undefined;
    const commands: CommandInput[] = [{ ...form, id: party }, ...packingCommands(party, packing, parties)];
    if (inSession) commands.push({ type: "start-session", party, title, playedOn: realToday() });
    if (await send(asOneEntry(commands), false)) answer(party);
  }
  return (
    <FormDialog title="Set out" verb="Set out" submit={submit}>
      <div className="fields">
        <TextInput title="The party's name" required maxLength={LIMITS.nameLength} value={name} onChange={setName} />
        <DayInput
          title="On day"
          help={`All are free from ${days.text(earliest)}`}
          required
          min={earliest}
          value={startDay}
          onChange={setStartDay}
        />
      </div>
      <Downtime
        members={members}
        startDay={startDay ?? earliest}
        outcome={downtime.isPlaceholderData ? undefined : downtime.data}
      />
      {needsDice ? (
        <p className="soft">The days in town call for dice, which you will be asked to roll.</p>
      ) : (
        <Failure error={downtime.error} />
      )}
      {briefed.map(({ id, name, brief }) => (
        <p key={id} className="notice" style={{ whiteSpace: "pre-wrap" }}>
          The brief for {name}: {brief?.text}
        </p>
      ))}
      <PackingFields day={day} packing={packing} onChange={setPacking} />
      <Checkbox title="Start a session" value={inSession} onChange={setInSession} />
      {inSession && (
        <TextInput title="Its title (optional)" maxLength={LIMITS.nameLength} value={title} onChange={setTitle} />
      )}
    </FormDialog>
  );
}
