import type { Author } from "@waybread/core";

export type Role = "gm" | "player" | "viewer";

/** Who is reading or writing a campaign. */
export interface Caller extends Author {
  readonly role: Role;
  /** A player's own. */
  readonly characters: readonly string[];
}

export const OWNER: Caller = { id: "owner", name: "Owner", role: "gm", characters: [] };
