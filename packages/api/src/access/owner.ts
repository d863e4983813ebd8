import {
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { type Caller, OWNER, refuse } from "@waybread/projections";
import { fingerprint, newToken } from "./tokens.ts";

export const SIGN_IN_MINUTES = 60;

const tokenFile = (dataFolder: string): string => join(dataFolder, "owner-token");
const nameFile = (dataFolder: string): string => join(dataFolder, "owner-name");
const codesFolder = (dataFolder: string): string => join(dataFolder, "sign-in-codes");

/** The owner, under the name that they chose. It is read afresh, so the command line and a server agree at once. */
export function namedOwner(dataFolder: string): Caller {
  const file = nameFile(dataFolder);
  return { ...OWNER, name: (existsSync(file) && readFileSync(file, "utf8").trim()) || OWNER.name };
}

export function nameOwner(dataFolder: string, name: string): void {
  mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
  writeFileSync(nameFile(dataFolder), `${name}\n`, { mode: 0o600 });
}

/** Writes a new token aside and has `place` put it in position, so that no process ever reads half of one. */
function writeToken(dataFolder: string, place: (draft: string, file: string) => void): void {
  mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
  const draft = `${tokenFile(dataFolder)}.${process.pid}`;
  try {
    writeFileSync(draft, `${newToken()}\n`, { mode: 0o600 });
    place(draft, tokenFile(dataFolder));
  } finally {
    rmSync(draft, { force: true });
  }
}

/** `WAYBREAD_TOKEN`, or the one in the data folder, made if need be. It is read afresh, so a replacement counts at once. */
export function ownerToken(dataFolder: string): string {
  const given = process.env.WAYBREAD_TOKEN?.trim();
  if (given) return given;
  const file = tokenFile(dataFolder);
  try {
    // A link cannot overwrite: of two processes that start together, the first one's token stands.
    if (!existsSync(file)) writeToken(dataFolder, linkSync);
  } catch (error) {
    if (!existsSync(file)) throw error;
  }
  return readFileSync(file, "utf8").trim() || replaceOwnerToken(dataFolder);
}

/** Returns the new token. The old one stops working, with its cookies and any unused sign-in links. */
export function replaceOwnerToken(dataFolder: string): string {
  if (process.env.WAYBREAD_TOKEN?.trim()) {
    refuse("The owner's token comes from WAYBREAD_TOKEN. Change that, then restart the server.");
  }
  writeToken(dataFolder, renameSync);
  rmSync(codesFolder(dataFolder), { recursive: true, force: true });
  return ownerToken(dataFolder);
}

function isFresh(codeFile: string): boolean {
  const madeAt = statSync(codeFile, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return Date.now() - madeAt < SIGN_IN_MINUTES * 60_000;
}

/** A link that signs the owner in once. Its code is a file in the data folder, where a running server finds it. */
export function signInLink(dataFolder: string, origin: string): string {
  const folder = codesFolder(dataFolder);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (const name of readdirSync(folder)) {
    if (!isFresh(join(folder, name))) rmSync(join(folder, name), { force: true });
  }
  const code = newToken().slice(0, 32);
  writeFileSync(join(folder, fingerprint(code)), "", { mode: 0o600 });
  return new URL(`/sign-in?code=${code}`, origin).href;
}

/** Uses a sign-in code up. Only one caller can remove its file, so only one is told yes. */
export function redeemSignInCode(dataFolder: string, code: string): boolean {
  const file = join(codesFolder(dataFolder), fingerprint(code));
  if (!isFresh(file)) return false;
  try {
    unlinkSync(file);
    return true;
  } catch {
    return false;
  }
}
