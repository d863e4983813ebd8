import type { Caller } from "@waybread/projections";

/** One person's place in one campaign. */
export interface Invite {
  /** Of their link's token. */
  readonly fingerprint: string;
  readonly campaign: string;
  readonly caller: Caller;
  /** The ids of the invited GMs who could have kept the link: whoever made it, and any who could have kept theirs. */
  readonly knownTo: readonly string[];
  /** Their link has ended, and nobody has seen the token that took its place. */
  readonly needsLink?: true;
}

/** Why a link stopped working. */
export type Revocation = "removed" | "replaced" | "gm-removed" | "campaign-deleted";

export type InviteEvent =
  | ({ readonly type: "invite-made" | "invite-changed"; readonly knownTo?: readonly string[] } & Omit<
      Invite,
      "knownTo"
    >)
  | { readonly type: "invite-revoked"; readonly fingerprint: string; readonly reason?: Revocation };

/** Both are by fingerprint. */
export interface InviteState {
  readonly standing: Map<string, Invite>;
  readonly revoked: Map<string, { readonly campaign: string | undefined; readonly reason: Revocation }>;
}

export function invitesTo(campaign: string, { standing }: InviteState): Invite[] {
  return [...standing.values()].filter((invite) => invite.campaign === campaign);
}

export function evolve(state: InviteState, event: InviteEvent): void {
  const { standing, revoked } = state;
  const before = standing.get(event.fingerprint);
  if (event.type === "invite-revoked") {
    const { campaign } = before ?? revoked.get(event.fingerprint) ?? {};
    revoked.set(event.fingerprint, { campaign, reason: event.reason ?? "removed" });
    standing.delete(event.fingerprint);
    return;
  }
  const { type: _, ...invite } = event;
  // Releases before 3 did not say who made a link, so it may have been any GM of the time.
  const knownTo =
    event.knownTo ??
    before?.knownTo ??
    invitesTo(event.campaign, state).flatMap(({ caller }) => (caller.role === "gm" ? caller.id : []));
  standing.set(event.fingerprint, { ...invite, knownTo });
}
