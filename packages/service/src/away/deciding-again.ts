import { commandSchema } from "@waybread/core";
import { type Caller, parsed, Refusal, type WantedDie } from "@waybread/projections";
import type { Ledger } from "../ledger/ledger.ts";
import { diceWanted } from "../meaning/faces.ts";
import { onDay, type TypedCommand } from "../meaning/spelled-out.ts";
import type { Agreement, Choice, Evening, Waiting } from "./evening.ts";
import { type Account, resultOf } from "./result.ts";

/** One way to enter a waiting command, and what it would do on the server's ledger as it now is. */
export interface Option extends Agreement {
  readonly account: Account;
  /** With this, the server stores it only if its ledger has not moved again. */
  readonly basis: string;
}

/** A waiting command that would no longer do what the table saw. */
export interface Question {
  readonly key: string;
  readonly command: TypedCommand;
  readonly saw: Account;
  readonly options: Partial<Record<Choice, Option>>;
  /** Why it cannot be entered anyway. */
  readonly refusal?: string;
  /** With the faces of these, it could. */
  readonly dice?: readonly WantedDie[];
}

/** The option that does just what was agreed, or else what to ask the GM. */
export async function decideAgain(
  ledger: Ledger,
  caller: Caller,
  { movedIds }: Evening,
  { key, command: kept, fingerprint, saw }: Waiting,
): Promise<Option | Question> {
  async function tried(command: TypedCommand): Promise<Option | Refusal> {
    try {
      const decided = await ledger.decide(caller, parsed(commandSchema, command), { idempotencyKey: key });
      const { account, fingerprint } = resultOf(decided);
      return { command, account, fingerprint, basis: decided.basis };
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  }
  // `from` only guards the day, as the comparison does, and would leave no way to enter it anyway.
  const command: TypedCommand = JSON.parse(JSON.stringify({ ...kept, from: undefined }), (_, value) =>
    typeof value === "string" && Object.hasOwn(movedIds, value) ? movedIds[value] : value,
  );
  const now = await tried(command);
  if (!(now instanceof Refusal) && now.fingerprint === fingerprint) return now;

  const then =
    now instanceof Refusal || now.account.day > saw.day
      ? await tried(onDay({ ...command, before: undefined }, saw.day))
      : undefined;
  const options = then instanceof Refusal || then?.account.day !== saw.day ? {} : { "on-its-day": then };
  if (now instanceof Refusal) return { key, command, saw, options, refusal: now.message, dice: diceWanted(now.remedy) };
  return { key, command, saw, options: { anyway: now, ...options } };
}
