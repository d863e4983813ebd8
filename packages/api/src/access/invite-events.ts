import type { Caller } from "@waybread/projections";

/** One person's place in one campaign. */
export interface Invite {
  readonly campaign: string;
  readonly caller: Caller;
}

/** Why a link stopped working. */
export type Revocation = "removed" | "replaced" | "campaign-deleted";

export type InviteEvent =
  | ({ readonly type: "invite-made" | "invite-changed"; readonly fingerprint: string } & Invite)
  | { readonly type: "invite-revoked"; readonly fingerprint: string; readonly reason?: Revocation };

/** Both are by the fingerprint of the invite's token. */
export interface InviteState {
  readonly standing: Map<string, Invite>;
  readonly revoked: Map<string, { readonly campaign: string; readonly reason: Revocation }>;
}

export function evolve({ standing, revoked }: InviteState, event: InviteEvent): void {
  if (event.type !== "invite-revoked") {
    standing.set(event.fingerprint, { campaign: event.campaign, caller: event.caller });
    return;
  }
  const invite = standing.get(event.fingerprint);
  if (invite) revoked.set(event.fingerprint, { campaign: invite.campaign, reason: event.reason ?? "removed" });
  standing.delete(event.fingerprint);
}

export function invitesTo(campaign: string, { standing }: InviteState): (Invite & { readonly fingerprint: string })[] {
  return [...standing].flatMap(([fingerprint, invite]) =>
    invite.campaign === campaign ? { fingerprint, ...invite } : [],
  );
}
