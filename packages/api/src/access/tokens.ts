import { hash, randomBytes } from "node:crypto";

/** 256 random bits, in characters that are safe in an address, a cookie and a shell. */
export function newToken(): string {
  return randomBytes(32).toString("hex");
}

/** What is kept in a token's place. Comparing these takes a time that says nothing about the token. */
export function fingerprint(token: string): string {
  return hash("sha256", token);
}
