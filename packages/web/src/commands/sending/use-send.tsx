import { groupedBy } from "@waybread/core";
import type { Outcome } from "@waybread/projections";
import { diceWanted, withFaces } from "@waybread/service/meaning/faces.ts";
import type { MouseEvent } from "react";
import { toast } from "sonner";
import { useCampaign } from "../../campaign/open-campaign.ts";
import { newKey } from "../../client/call.ts";
import { laterDialog } from "../../client/later.tsx";
import { Problem } from "../../client/request.ts";
import type { Action } from "../../parts/button.tsx";
import { useAsk } from "../../parts/dialog-stack.tsx";
import { pause } from "../../parts/use-press.ts";
import { label } from "../../parts/wording.ts";
import { type CommandInput, isBackdated, mayKill, needsPreview } from "../offered/command-input.ts";
import type { Confirmation } from "./consequences-dialog.tsx";
import { tellEntered } from "./entered.ts";
import { describe, upshotOf } from "./entry-words.ts";
import { matched, type Rolled } from "./faces-ahead.ts";
import { inFull, showing } from "./in-full.ts";
import { noteOutcome } from "./last-stop.ts";
import { isWaiting, outboxOf } from "./outbox.ts";
import { post } from "./post.ts";
import { entryToStrike, reachesPastToday, rememberStep, type Step } from "./undo-history.ts";

const CascadeDialog = laterDialog(async () => (await import("./consequences-dialog.tsx")).CascadeDialog);
const ConsequencesDialog = laterDialog(async () => (await import("./consequences-dialog.tsx")).ConsequencesDialog);
const DiceDialog = laterDialog(async () => (await import("./dice-dialog.tsx")).DiceDialog);
const PutRightDialog = laterDialog(async () => (await import("./put-right-dialog.tsx")).PutRightDialog);

export interface Sender {
  /** Resolves with false if the GM backs out, and throws a refusal. An entry that is left waiting counts as sent. */
  send(command: CommandInput, previewFirst?: boolean): Promise<boolean>;
  /** The same for a button with no form: a refusal becomes a toast. */
  sendOrToast(command: CommandInput, previewFirst?: boolean): Promise<boolean>;
  /** That, as a menu or a button takes it. */
  sends(title: string, command: CommandInput, previewFirst?: boolean): Action;
  /** Brings the page level with a new entry, and offers to undo it. */
  announce(outcome: Outcome): Promise<void>;
  /** Takes back the last thing done, or the last Undo. */
  step(step: Step): Promise<void>;
}

/** What stays the same while one press is previewed, asked for dice and entered. */
interface Sending {
  /** Its ids and dice follow from this. */
  readonly key: string;
  readonly step?: Step | undefined;
}

/** A server that goes quiet just after its answer must not hold a dialog open. */
const REFRESH_MILLISECONDS = 1_500;

/** Steps are taken one at a time, since each depends on the one before. */
let stepping: Promise<unknown> = Promise.resolve();

function showFailure(error: Error): false {
  toast.error(error.message, { id: "failure" });
  return false;
}

/** The one way in which the page enters a command: preview, table dice, cascade, the outbox and the toast with Undo. */
export function useSend(): Sender {
  const openCampaign = useCampaign();
  const { campaign, pastDay, go } = openCampaign;
  const isGm = campaign.me.role === "gm";
  const outbox = outboxOf(campaign);
  const ask = useAsk();
  const preview = (command: CommandInput, key?: string): Promise<Outcome> =>
    post(campaign.id, command, { preview: true, key });

  async function enter(command: CommandInput, { key, step }: Sending, previewed?: Outcome): Promise<boolean> {
    const title = previewed?.sentence ?? describe(command, openCampaign);
    const unlessFatal = isGm && !previewed && !step && !mayKill(command);
    const terms = { key, title, unlessFatal, basis: previewed?.basis };
    // It names its day, and its preview is newer than the page may be.
    const unseen = previewed && command.day !== undefined && { seen: [] };
    const outcome = await outbox.add({ ...terms, ...inFull(campaign.id, command), ...unseen });
    // Time that passes today is seen today.
    if (pastDay && command.type.startsWith("pass-") && !isBackdated(command)) go({ day: undefined });
    if (outcome === "waiting") return true;
    if (step) rememberStep(campaign, outcome.entry, step);
    noteOutcome(campaign.id, command, outcome);
    if (!isBackdated(command)) tellEntered(command);
    await announce(outcome, step, command.type === "undo");
    return true;
  }

  async function confirm(command: CommandInput, sending: Sending, overtaken = false): Promise<boolean> {
    const outcome = await preview(inFull(campaign.id, command).command, sending.key);
    const confirmed = await ask<Confirmation>((answer) => (
      <ConsequencesDialog draft={command} outcome={outcome} overtaken={overtaken} answer={answer} />
    ));
    if (!confirmed) return false;
    if (confirmed === "from-today") {
      const adjustment = await ask<CommandInput>((answer) => (
        <PutRightDialog wanted={outcome} preview={preview} answer={answer} />
      ));
      return !!adjustment && send(adjustment);
    }
    try {
      return await enter(confirmed, sending, outcome);
    } catch (error) {
      if (error instanceof Problem && error.status === 409) return confirm(confirmed, sending, true);
      throw error;
    }
  }

  async function send(
    command: CommandInput,
    previewFirst = needsPreview(command),
    sending: Sending = { key: newKey() },
    ahead: readonly Rolled[] = [],
  ): Promise<boolean> {
    try {
      return await (previewFirst ? confirm(command, sending) : enter(command, sending));
    } catch (error) {
      const remedy: Problem["body"] = error instanceof Problem && isGm ? error.body : {};
      const [dice, { stranded }] = [diceWanted(remedy), remedy];
      if (dice.length > 0) {
        const isWanting = matched(dice, ahead).lacking.length > 0;
        const byRoller = groupedBy([...dice, ...(remedy.laterDice ?? [])], "name");
        const { lacking } = matched([...byRoller.values()].flat(), ahead);
        const isFurther = !!(command.dice ?? command.partyDice);
        const rolled = isWanting
          ? await ask<Rolled[]>((answer) => <DiceDialog dice={lacking} {...{ isFurther, answer }} />)
          : [];
        if (!rolled) return false;
        const { found, left } = matched(dice, [...ahead, ...rolled]);
        return send(withFaces(command, found), previewFirst, sending, left);
      }
      if (remedy.fatal) return send(command, true, sending);
      if (stranded && !command.cascade) {
        const agreed = await ask<true>((answer) => <CascadeDialog stranded={stranded} answer={answer} />);
        return !!agreed && send({ ...command, cascade: true }, true, sending);
      }
      throw error;
    }
  }

  async function takeStep(step: Step, id?: string): Promise<void> {
    const waiting = outbox.shown.findLast(isWaiting);
    if (waiting && step === "undo" && !id) {
      outbox.cancel(waiting.key);
      toast(`Cancelled: ${waiting.title}`, { id: "entered", action: undefined, description: undefined });
      return;
    }
    const entry = await entryToStrike(campaign, step, id);
    if (!entry) throw new Error(`You have nothing to ${step}.`);
    const [command, key] = [{ type: "undo", entry: entry.id } as const, newKey()];
    const isFar = (outcome: Outcome): Promise<boolean> => reachesPastToday(campaign, entry, outcome);
    // If the preview is refused, as for want of dice, going the long way asks for what is missing.
    await send(command, isGm && (await preview(command, key).then(isFar, () => true)), { key, step });
  }

  async function step(which: Step, entry?: string): Promise<void> {
    stepping = stepping.then(() => takeStep(which, entry)).catch(showFailure);
    await stepping;
  }

  async function announce(outcome: Outcome, madeBy?: Step, isUndo = false): Promise<void> {
    await Promise.race([showing(campaign.id, outcome), pause(REFRESH_MILLISECONDS)]);
    const next = madeBy === "undo" ? "redo" : "undo";
    const takeBack = (event: MouseEvent): void => {
      // The next toast takes this one's place.
      event.preventDefault();
      void step(next, madeBy ? undefined : outcome.entry);
    };
    toast.dismiss("failure");
    const isSecret = outcome.events.find(({ type }) => type !== "rolled")?.secret;
    // A player cannot take back an undo, nor dice.
    const isFinal = !isGm && (isUndo || outcome.events.some(({ type }) => type === "rolled"));
    toast(isSecret ? `In secret: ${outcome.sentence}` : outcome.sentence, {
      id: "entered",
      description: upshotOf(outcome),
      action: isFinal ? undefined : { label: label(next), onClick: takeBack },
    });
  }

  const sendOrToast: Sender["sendOrToast"] = (...given) => send(...given).catch(showFailure);
  const sends: Sender["sends"] = (title, ...given) => ({ title, run: () => sendOrToast(...given) });
  return { send, sendOrToast, sends, announce, step };
}
