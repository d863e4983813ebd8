import { type Asking, useCampaign } from "../../../campaign/open-campaign.ts";
import { refresh } from "../../../client/cache.ts";
import { type Answer, call, type Input } from "../../../client/call.ts";

export type Invite = Answer<"invites">["invites"][number];
export type Person = Pick<Invite, "name" | "role"> & { readonly characters: string[] };
type Change = "invite" | "inviteList" | "editInvite" | "replaceLink" | "revoke";

/** Changes the campaign's invites, and brings the list of members up to date. */
export function useInvites(): <Name extends Change>(name: Name, asking: Asking<Name>) => Promise<Answer<Name>> {
  const { id: campaign, me } = useCampaign().campaign;
  return async (name, asking) => {
    const answer = await call(name, { ...asking, campaign } as Input<typeof name>);
    // Whoever renews their own link goes on with the new one.
    if (answer && "token" in answer && "id" in asking && asking.id === me.id)
      await call("signIn", { body: { token: answer.token } });
    void refresh(campaign);
    return answer;
  };
}
