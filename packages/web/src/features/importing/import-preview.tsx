import { useQuery } from "@tanstack/react-query";
import { counted, partiesInUse } from "@waybread/core";
import type { Choice, Reading } from "@waybread/service/files/queries.ts";
import { type ReactNode, useState } from "react";
import { optionsOf, useCampaign } from "../../campaign/open-campaign.ts";
import { call, type Input, newKey } from "../../client/call.ts";
import { Problem } from "../../client/request.ts";
import { Comparison } from "../../commands/sending/comparison.tsx";
import { useSend } from "../../commands/sending/use-send.tsx";
import { FirstFew } from "../../parts/first-few.tsx";
import { Form } from "../../parts/form.tsx";
import { Select } from "../../parts/inputs.tsx";
import { Failure, Loading } from "../../parts/states.tsx";
import { CharactersRead, type SaidOfRoster } from "./characters-read.tsx";
import { Columns } from "./columns.tsx";

export type ImportKind = Input<"importFile">["kind"];

/** The other kinds are of definitions. */
export function isOneThing(kind: ImportKind): boolean {
  return ["roster", "log", "calendar"].includes(kind);
}

/** What a file or a pasted text would do, with the choices that it leaves open. */
export function ImportPreview({ kind, source }: { kind: ImportKind; source: File | string }): ReactNode {
  const openCampaign = useCampaign();
  const { announce } = useSend();
  const [party, setParty] = useState(openCampaign.party?.id);
  const [columns, setColumns] = useState<Record<string, string>>({});
  const [answered, setAnswered] = useState<Record<string, Choice & { value?: string }>>({});
  const [said, setSaid] = useState<SaidOfRoster>({});
  const isAboutPeople = kind === "roster" || kind === "log";
  const [key] = useState(newKey);
  const body = new Blob([source]);
  const file = { campaign: openCampaign.campaign.id, body, key };
  const query = {
    ...Object.fromEntries(Object.values(answered).map(({ option, value }) => [option, value])),
    kind,
    filename: source instanceof File ? source.name : undefined,
    party,
    town: kind === "roster" && !party ? true : undefined,
    columns: Object.keys(columns).length > 0 ? JSON.stringify(columns) : undefined,
    pair: JSON.stringify(said.pair),
    decline: JSON.stringify(said.decline),
  };
  const preview = useQuery({
    queryKey: ["import", query, source instanceof File || source],
    // A refusal is an answer too: it carries the columns, which is what the GM needs to mend it.
    queryFn: ({ signal }) =>
      call("importFile", { ...query, ...file, preview: true }, { signal }).catch((problem: Problem) => problem),
    placeholderData: (previous) => previous,
    gcTime: 0,
  });
  const problem = preview.data instanceof Problem ? preview.data : null;
  const outcome = preview.data instanceof Problem ? undefined : preview.data;
  const reading = outcome?.reading ?? problem?.body.reading;
  // A choice that is refused must stay on show, so that it can be made again.
  const [characters, setCharacters] = useState<Reading["characters"]>([]);
  if (reading && reading.characters !== characters && (outcome || reading.characters.length >= characters.length))
    setCharacters(reading.characters);

  const asked = [...(reading?.choices ?? []), ...(problem?.body.choice ? [problem.body.choice] : [])];
  // A question stays on show once it is answered, so that the answer can be changed.
  const choices = new Map([...Object.values(answered), ...asked].map((choice) => [choice.option, choice]));

  async function submit(): Promise<true> {
    try {
      // With the same key, a second try after a lost answer brings nothing in twice.
      await announce(await call("importFile", { ...query, ...file, basis: outcome?.basis }));
      return true;
    } catch (error) {
      if (!(error instanceof Problem && error.status === 409)) throw error;
      await preview.refetch();
      throw new Error("Someone else has just made an entry. Look over the new preview, then try again.");
    }
  }
  return (
    <div className="stack">
      <div className="fields">
        {isAboutPeople && (
          <Select
            title={kind === "roster" ? "Newcomers start with" : "Party"}
            blank={kind === "roster" ? "Nobody: in town" : "As the file says"}
            options={optionsOf(partiesInUse(openCampaign.parties))}
            value={party}
            onChange={setParty}
          />
        )}
        {[...choices.values()].map((choice) => (
          <Select
            key={choice.option}
            title={choice.title}
            blank="Not chosen"
            options={choice.values}
            value={answered[choice.option]?.value}
            onChange={(value) => setAnswered({ ...answered, [choice.option]: { ...choice, value } })}
          />
        ))}
      </div>
      {reading && (
        <Columns reading={reading} open={!!problem} onChoose={(chosen) => setColumns({ ...columns, ...chosen })} />
      )}
      <CharactersRead characters={characters} said={said} onSay={setSaid} />
      {preview.isFetching && <Loading>Reading it…</Loading>}
      <Failure error={problem} />
      {outcome && !preview.isPlaceholderData && (
        <Form verb="Bring it in" submit={submit}>
          <p className="lead">
            {outcome.sentence}{" "}
            <small>
              ({isAboutPeople && `${counted(outcome.reading.rows, "row")}, `}
              {outcome.reading.format})
            </small>
          </p>
          <FirstFew title={isOneThing(kind) ? "Assumed" : "What comes in"} items={outcome.reading.assumed}>
            {String}
          </FirstFew>
          <FirstFew title="Ignored" items={outcome.reading.ignored}>
            {String}
          </FirstFew>
          {kind === "log" && <Comparison changes={outcome.changes} parties={outcome.parties} />}
        </Form>
      )}
    </div>
  );
}
