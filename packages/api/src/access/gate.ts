import { createHmac } from "node:crypto";
import type { Caller } from "@waybread/projections";
import { Problem } from "@waybread/service/operations/problem.ts";
import type { Revocation } from "./invite-events.ts";
import type { Invites } from "./invites.ts";
import { namedOwner, ownerToken } from "./owner.ts";
import { fingerprint } from "./tokens.ts";

const EXPLANATIONS: Readonly<Record<Revocation, string>> = {
  removed: "A GM has revoked your invite. Ask them for a new link.",
  replaced: "A GM has replaced your link with a new one. Ask them for it.",
  "gm-removed": "Your link has ended, since a former GM could have kept it. Ask for a new one.",
  "campaign-deleted": "The campaign that you were invited to has been deleted.",
};

/** A key that works. A key is an invite's token or the owner's pass. */
export interface Admission {
  readonly key: string;
  readonly caller: Caller;
  /** The one campaign that it opens. The owner's opens them all. */
  readonly campaign?: string;
}

/** Says whom a key belongs to, as of this moment. */
export class Gate {
  constructor(
    private readonly dataFolder: string,
    private readonly invites: Invites,
  ) {}

  /** Its key stands for the owner's token in a cookie: it does not give the token away, and dies with it. */
  owner(token: string = ownerToken(this.dataFolder)): Admission {
    return { key: createHmac("sha256", token).update("pass").digest("hex"), caller: namedOwner(this.dataFolder) };
  }

  /** What a token opens, if anything. */
  async admitToken(token: string): Promise<Admission[]> {
    const isOwners = fingerprint(token) === fingerprint(ownerToken(this.dataFolder));
    return isOwners ? [this.owner(token)] : this.#invited([token]);
  }

  /**
   * Those of a browser's keys that still work, in the same order. The owner gets in even when the invites cannot be
   * read. Their pass counts only by itself: release 2 kept it behind invites, for whoever borrowed the browser.
   */
  async admitKeys(keys: readonly string[]): Promise<Admission[]> {
    const owner = this.owner();
    return fingerprint(keys.join()) === fingerprint(owner.key) ? [owner] : this.#invited(keys);
  }

  /** Whom keys that were admitted earlier stand for now. */
  async callersOf(keys: readonly string[]): Promise<Map<string, Caller>> {
    const owner = this.owner();
    const others = keys.filter((key) => key !== owner.key);
    const invited = others.length > 0 ? await this.#invited([...new Set(others)]) : [];
    return new Map([owner, ...invited].map(({ key, caller }) => [key, caller]));
  }

  /** Only someone who holds a link that once worked, for that campaign if one is given, is told why it no longer does. */
  async refuseIfRevoked(tokens: readonly string[], campaign?: string): Promise<void> {
    const { revoked } = await this.invites.state();
    const found = tokens
      .map((token) => revoked.get(fingerprint(token)))
      .find((each) => each && (campaign === undefined || each.campaign === campaign));
    if (found) throw new Problem(401, EXPLANATIONS[found.reason], { revoked: found.reason });
  }

  async #invited(keys: readonly string[]): Promise<Admission[]> {
    const { standing } = await this.invites.state();
    return keys.flatMap((key) => {
      const invite = standing.get(fingerprint(key));
      return invite ? { key, ...invite } : [];
    });
  }
}
