import { type Role, useCampaign } from "../../../shared/campaign/open-campaign.ts";
import { refresh } from "../../../shared/server/cache.ts";
import { campaignPath, request, type Sending } from "../../../shared/server/request.ts";

export interface Person {
  readonly name: string;
  readonly role: Role;
  readonly characters: readonly string[];
}

export interface Invite extends Person {
  readonly id: string;
}

/** Calls an address under the campaign's invites, and brings the list of members up to date. */
export function useInvites(): <Answer>(path: string, sending: Sending) => Promise<Answer> {
  const { id } = useCampaign().campaign;
  return async <Answer>(path: string, sending: Sending) => {
    const answer = await request<Answer>(`${campaignPath(id)}/invites${path}`, sending);
    void refresh(id);
    return answer;
  };
}
