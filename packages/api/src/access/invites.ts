import { randomBytes } from "node:crypto";
import { idSchema, LIMITS, nameSchema } from "@waybread/core";
import { type Caller, OWNER, pick, Refusal, refuse, sheets } from "@waybread/projections";
import * as z from "zod";
import type { Campaigns } from "../ledger/campaigns.ts";
import { Register } from "../ledger/register.ts";
import { fingerprint, newToken } from "./tokens.ts";

const INVITES_PER_CAMPAIGN = 1_000;

const role = z.enum(["gm", "player", "viewer"]);

export const newInviteSchema = z.strictObject({
  name: nameSchema.describe("The author's name on what they enter"),
  role,
  characters: z.array(nameSchema).max(LIMITS.characters).optional().describe("A player's own, by id or name"),
});
export type NewInvite = z.output<typeof newInviteSchema>;

export const callerView = z.object({ id: idSchema, name: nameSchema, role, characters: z.array(idSchema).readonly() });

/** One person's place in one campaign. */
export interface Invite {
  readonly campaign: string;
  readonly caller: Caller;
}

type InviteEvent =
  | ({ readonly type: "invite-made"; readonly fingerprint: string } & Invite)
  | { readonly type: "invite-revoked"; readonly fingerprint: string };

/** The invites that stand, by their tokens' fingerprints. */
type Standing = Map<string, Invite>;

function evolve(standing: Standing, event: InviteEvent): void {
  if (event.type === "invite-revoked") standing.delete(event.fingerprint);
  else standing.set(event.fingerprint, { campaign: event.campaign, caller: event.caller });
}

function callersIn(standing: Standing, campaign: string): Caller[] {
  return [...standing.values()].filter((invite) => invite.campaign === campaign).map(({ caller }) => caller);
}

/** The token is in the fragment, which browsers send to no server or proxy. */
export function inviteLink(origin: string, token: string): string {
  return new URL(`/invite#${token}`, origin).href;
}

/** Who has been let into which campaign. It is a stream of its own, so that no export carries it. */
export class Invites {
  readonly #register: Register<InviteEvent, Standing>;

  constructor(private readonly campaigns: Campaigns) {
    this.#register = new Register(campaigns.store, "invites", new Map(), evolve);
  }

  /** The token is given out here and never again. */
  async create(campaign: string, { name, role, characters = [] }: NewInvite): Promise<{ id: string; token: string }> {
    const cast = await (await this.campaigns.ledger(campaign)).read(OWNER, {}, sheets);
    const among = cast.map(({ id, name }) => ({ id, name, thing: id }));
    const own = new Set(characters.map((typed) => pick("character", typed, among, "impossible")));
    const [id, token] = [randomBytes(6).toString("hex"), newToken()];
    await this.#register.write((standing) => {
      if (callersIn(standing, campaign).length >= INVITES_PER_CAMPAIGN) {
        refuse(`A campaign can have at most ${INVITES_PER_CAMPAIGN} invites. Revoke one first.`);
      }
      const caller = { id, name, role, characters: [...own] };
      return { type: "invite-made", fingerprint: fingerprint(token), campaign, caller };
    });
    return { id, token };
  }

  async list(campaign: string): Promise<Caller[]> {
    await this.campaigns.listing(campaign);
    return callersIn(await this.#register.read(), campaign);
  }

  revoke(campaign: string, id: string): Promise<void> {
    return this.#register.write((standing) => {
      const [found] = [...standing].find(([, each]) => each.campaign === campaign && each.caller.id === id) ?? [];
      if (found === undefined) throw new Refusal("unknown", `There is no invite "${id}".`);
      return { type: "invite-revoked", fingerprint: found };
    });
  }

  /** For each token, its invite if that stands, whichever process made or revoked it. */
  async find(tokens: readonly string[]): Promise<(Invite | undefined)[]> {
    const standing = await this.#register.read();
    return tokens.map((token) => standing.get(fingerprint(token)));
  }
}
