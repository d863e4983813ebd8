import { useQuery } from "@tanstack/react-query";
import { type Hazard, oddsLines, runsText, usualLength, words } from "@waybread/core";
import { type ReactNode, useState } from "react";
import { isActive, optionsOf, useCampaign } from "../../../campaign/open-campaign.ts";
import { call } from "../../../client/call.ts";
import { Select } from "../../../parts/inputs.tsx";
import { Failure } from "../../../parts/states.tsx";
import { pause } from "../../../parts/use-press.ts";

const DAYS = 30;
/** The server is asked only once the hand has come to rest. */
const REST_MILLISECONDS = 400;

/** What the hazard would do to one of the characters, by the rules themselves. */
export function Odds({ hazard }: { hazard: Hazard }): ReactNode {
  const { campaign, everyone } = useCampaign();
  const offered = everyone.filter(isActive);
  const [character, setCharacter] = useState(offered[0]?.id);
  const body = { hazard: { ...hazard, id: "trial", name: "This hazard" }, character: character ?? "", days: DAYS };
  const input = { campaign: campaign.id, body };
  const { data, error, isFetching } = useQuery({
    queryKey: ["hazard-odds", input],
    queryFn: ({ signal }) => pause(REST_MILLISECONDS).then(() => call("hazard-odds", input, { signal })),
    enabled: character !== undefined,
  });
  if (offered.length === 0) return <p className="soft">Add a character to see the odds.</p>;
  const length = usualLength(hazard);
  return (
    <section className="stack odds" aria-label="The odds" aria-busy={isFetching}>
      <Select title="The odds for" options={optionsOf(offered)} value={character} onChange={setCharacter} />
      <Failure error={error} />
      {!data && !error && <p className="soft">Rolling the dice…</p>}
      {data && (
        <>
          <table className="listing">
            <tbody>
              {oddsLines(data, DAYS).map(([title, figure]) => (
                <tr key={title}>
                  <th scope="row">{title}</th>
                  <td>{figure}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <small>{words(length && `For ${length} out in it.`, runsText(data))}</small>
        </>
      )}
    </section>
  );
}
