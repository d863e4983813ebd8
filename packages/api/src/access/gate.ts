import { createHmac } from "node:crypto";
import type { Caller } from "@waybread/projections";
import type { Invite } from "./invite-events.ts";
import type { Invites } from "./invites.ts";
import { ownerToken } from "./owner.ts";
import { namedOwner } from "./owner-name.ts";
import { fingerprint } from "./tokens.ts";

/** A key that works. A key is an invite's token or the owner's pass. */
export interface Admission {
  readonly key: string;
  readonly caller: Caller;
  /** The one campaign that it opens. The owner's opens them all. */
  readonly campaign?: string;
}

export function opens({ campaign }: Admission, id: string): boolean {
  return campaign === undefined || campaign === id;
}

/** Says whom a key belongs to, as of this moment. */
export class Gate {
  #pass = { token: "", pass: "" };

  constructor(
    private readonly dataFolder: string,
    private readonly invites: Invites,
  ) {}

  /** Stands for the owner's token in a cookie: it does not give the token away, and dies with it. */
  ownerPass(): string {
    const token = ownerToken(this.dataFolder);
    if (token !== this.#pass.token)
      this.#pass = { token, pass: createHmac("sha256", token).update("pass").digest("hex") };
    return this.#pass.pass;
  }

  /** What a token opens, if anything. */
  async admitToken(token: string): Promise<Admission[]> {
    if (fingerprint(token) === fingerprint(ownerToken(this.dataFolder))) {
      return [{ key: this.ownerPass(), caller: namedOwner(this.dataFolder) }];
    }
    const [invite] = await this.invites.find([token]);
    return invite ? [{ key: token, ...invite }] : [];
  }

  /** Those of the keys that still work, in the same order. */
  async admitKeys(keys: readonly string[]): Promise<Admission[]> {
    const pass = fingerprint(this.ownerPass());
    const isOwners = keys.map((key) => fingerprint(key) === pass);
    // The owner gets in even when the invites cannot be read.
    const invites: (Invite | undefined)[] = isOwners.includes(false) ? await this.invites.find(keys) : [];
    return keys.flatMap((key, index) => {
      const holder = isOwners[index] ? { caller: namedOwner(this.dataFolder) } : invites[index];
      return holder ? [{ key, ...holder }] : [];
    });
  }

  /** The owner's pass counts only by itself: release 2 kept it behind invites, for whoever borrowed the browser. */
  async admitCookie(keys: readonly string[]): Promise<Admission[]> {
    return (await this.admitKeys(keys)).filter(({ campaign }) => campaign !== undefined || keys.length === 1);
  }
}
