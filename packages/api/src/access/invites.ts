import { randomBytes } from "node:crypto";
import { LIMITS, nameSchema } from "@waybread/core";
import { type Caller, folded, OWNER, pick, Refusal, refuse, type Sheet, sheets } from "@waybread/projections";
import { Aggregate } from "@waybread/service/ledger/aggregate.ts";
import type { Campaigns } from "@waybread/service/ledger/campaigns.ts";
import { callerView } from "@waybread/service/operations/reads.ts";
import * as z from "zod";
import {
  evolve,
  type Invite,
  type InviteEvent,
  type InviteState,
  invitesTo,
  type Revocation,
} from "./invite-events.ts";
import { fingerprint, newToken } from "./tokens.ts";

const INVITES_PER_CAMPAIGN = 1_000;

export const newInviteSchema = z.strictObject({
  name: nameSchema.describe("The author's name on what they enter"),
  role: callerView.shape.role,
  characters: z.array(nameSchema).max(LIMITS.characters).optional().describe("A player's own, by id or name"),
});

export const inviteChangeSchema = newInviteSchema.partial();

export const playerListSchema = z.strictObject({
  text: z.string().max(50_000).describe('A line for each player, such as "Sam: Jepper, Ada"'),
});

export const memberView = callerView.extend({
  knownTo: z.array(z.string()).readonly().optional().describe("Their link ends if one of these stops being a GM"),
  needsLink: z.literal(true).optional().describe("It has ended so, and they need a new one"),
});

/** A token is given out when it is made, and never again. */
type Invited = Caller & { readonly token: string };

function newCaller(person: Omit<Caller, "id">): Caller {
  return { id: randomBytes(6).toString("hex"), ...person };
}

function made(campaign: string, { token, ...caller }: Invited, by: Caller, state: InviteState): InviteEvent {
  const maker = invitesTo(campaign, state).find((invite) => invite.caller.id === by.id);
  // Their request may have been on its way while they were removed.
  if (by.id !== OWNER.id && (maker?.caller.role !== "gm" || maker.needsLink))
    throw new Refusal("forbidden", "Only a GM can do that.");
  const knownTo = maker ? [...new Set([by.id, ...maker.knownTo])] : [];
  return { type: "invite-made", fingerprint: fingerprint(token), campaign, caller, knownTo };
}

function revoked({ fingerprint }: Pick<Invite, "fingerprint">, reason: Revocation): InviteEvent {
  return { type: "invite-revoked", fingerprint, reason };
}

/** So that a former GM cannot let themselves back in. Those whose links end keep their places. */
function linksEndedWith({ campaign, caller: { id } }: Invite, state: InviteState): InviteEvent[] {
  return invitesTo(campaign, state)
    .filter(({ caller, knownTo }) => caller.id !== id && knownTo.includes(id))
    .flatMap((invite) => [
      revoked(invite, "gm-removed"),
      { type: "invite-made", ...invite, fingerprint: fingerprint(newToken()), knownTo: [], needsLink: true },
    ]);
}

function refuseIfTooMany(count: number): void {
  if (count > INVITES_PER_CAMPAIGN)
    refuse(`A campaign can have at most ${INVITES_PER_CAMPAIGN} invites. Revoke one first.`);
}

function inviteWithId(campaign: string, id: string, state: InviteState): Invite {
  const found = invitesTo(campaign, state).find(({ caller }) => caller.id === id);
  if (!found) throw new Refusal("unknown", `There is no invite "${id}".`);
  return found;
}

/** Who has been let into which campaign. It is a stream of its own, so that no export carries it. */
export class Invites {
  readonly #aggregate: Aggregate<InviteEvent, InviteState>;

  constructor(private readonly campaigns: Campaigns) {
    this.#aggregate = new Aggregate(campaigns.store, "invites", { standing: new Map(), revoked: new Map() }, evolve);
  }

  async create(campaign: string, person: z.output<typeof newInviteSchema>, by: Caller): Promise<Invited> {
    const characters = [...new Set(person.characters?.map(await this.#characterIds(campaign)))];
    const invited = { ...newCaller({ ...person, characters }), token: newToken() };
    await this.#aggregate.write((state) => {
      refuseIfTooMany(invitesTo(campaign, state).length + 1);
      return made(campaign, invited, by, state);
    });
    return invited;
  }

  /** All or none. Someone who is already invited keeps their role and any link, and gains the characters listed. */
  async createFromList(campaign: string, text: string, by: Caller): Promise<(Caller & { readonly token?: string })[]> {
    // Its parser of tables would slow every start.
    const { readPlayerList } = await import("./player-list.ts");
    const players = readPlayerList(text, await this.#everyone(campaign));
    const people: (Caller | Invited)[] = [];
    await this.#aggregate.write((state) => {
      const standing = invitesTo(campaign, state);
      const byName = new Map(standing.map((invite) => [folded(invite.caller.name), invite]));
      refuseIfTooMany(standing.length + players.filter(({ name }) => !byName.has(folded(name))).length);
      return players.flatMap(({ name, characters }, index): InviteEvent[] => {
        const known = byName.get(folded(name));
        const person = known?.caller ?? newCaller({ name, role: "player", characters });
        const caller = { ...person, characters: [...new Set([...person.characters, ...characters])] };
        people[index] = caller;
        if (known && !known.needsLink) return [{ type: "invite-changed", ...known, caller }];
        const invited = { ...caller, token: newToken() };
        people[index] = invited;
        return [...(known ? [revoked(known, "replaced")] : []), made(campaign, invited, by, state)];
      });
    });
    return people;
  }

  /** Their link stays the same. */
  async change(campaign: string, id: string, change: z.output<typeof inviteChangeSchema>): Promise<void> {
    const characters = change.characters?.map(await this.#characterIds(campaign));
    await this.#aggregate.write((state) => {
      const invite = inviteWithId(campaign, id, state);
      const { name = invite.caller.name, role = invite.caller.role } = change;
      const caller = { id, name, role, characters: [...new Set(characters ?? invite.caller.characters)] };
      return [{ type: "invite-changed", ...invite, caller }, ...(role === "gm" ? [] : linksEndedWith(invite, state))];
    });
  }

  /** Returns a new token for the same person. Their old one stops working. */
  async replaceToken(campaign: string, id: string, by: Caller): Promise<string> {
    const token = newToken();
    await this.#aggregate.write((state) => {
      const invite = inviteWithId(campaign, id, state);
      return [revoked(invite, "replaced"), made(campaign, { ...invite.caller, token }, by, state)];
    });
    return token;
  }

  async revoke(campaign: string, id: string): Promise<void> {
    await this.#aggregate.write((state) => {
      const invite = inviteWithId(campaign, id, state);
      return [revoked(invite, "removed"), ...linksEndedWith(invite, state)];
    });
  }

  /** Before a campaign is deleted, since its id may be used again. Only the fingerprints of its links are left. */
  async forget(campaign: string): Promise<void> {
    await this.#aggregate.write((state) => [
      ...invitesTo(campaign, state).map((invite) => revoked(invite, "campaign-deleted")),
      // Said again, since some were said in entries that name people, and a restore must know of them.
      ...[...state.revoked].flatMap(([fingerprint, each]) =>
        each.campaign === campaign ? revoked({ fingerprint }, each.reason) : [],
      ),
    ]);
    await this.#aggregate.erase(
      (events, state) =>
        events.some((event) => "caller" in event) &&
        events.every(({ fingerprint }) => state.revoked.get(fingerprint)?.campaign === campaign),
    );
  }

  /** After a restore: whoever had since been shut out, or given another role, does not get the old one back by it. */
  async keepLimitsOf(replaced: Invites): Promise<void> {
    const later = await replaced.state();
    for (const invite of [...(await this.state()).standing.values()]) {
      const reason = later.revoked.get(invite.fingerprint)?.reason;
      const { role } = (later.standing.get(invite.fingerprint) ?? invite).caller;
      // A campaign that is brought back from deletion has its people again.
      if (reason && reason !== "campaign-deleted") await this.#aggregate.write(() => revoked(invite, reason));
      else if (role !== invite.caller.role)
        await this.#aggregate.write(() => ({ type: "invite-changed", ...invite, caller: { ...invite.caller, role } }));
    }
  }

  async list(campaign: string): Promise<z.output<typeof memberView>[]> {
    await this.campaigns.listing(campaign);
    return invitesTo(campaign, await this.state()).map(({ caller, knownTo, needsLink }) => ({
      ...caller,
      ...(knownTo.length > 0 && { knownTo }),
      needsLink,
    }));
  }

  /** With whatever any process has made or revoked. */
  state(): Promise<InviteState> {
    return this.#aggregate.read();
  }

  async #everyone(campaign: string): Promise<Sheet[]> {
    return (await this.campaigns.ledger(campaign)).read(OWNER, {}, sheets);
  }

  async #characterIds(campaign: string): Promise<(typed: string) => string> {
    const among = await this.#everyone(campaign);
    return (typed) => pick("character", typed, among, "impossible").id;
  }
}
