import type { Line } from "@waybread/service/away/away.ts";
import { proxy, type Remote, wrap } from "comlink";
import { refresh } from "../../client/cache.ts";
import { call, callServer, type Input } from "../../client/call.ts";
import { keepPageOffline } from "../../client/offline.ts";
import { Problem, unanswered } from "../../client/request.ts";
import { RELEASE } from "../../client/routes.precomputed.ts";
import { answerIn } from "../../client/worker-calls.ts";
import { watch } from "../../parts/stored.ts";
import type { CopyService } from "../../worker/copy-main.ts";
import { type Contact, erase, isAway, type Kept, keep, kept, noteContact } from "./kept.ts";
import { unlessSilent } from "./silence.ts";

const RETRY_MILLISECONDS = 2_000;
const SHUT_OUT = [401, 403, 404];

class Upgraded extends Error {}

function noCopy(): Problem {
  return new Problem(0, { detail: "Waybread is not answering, and no copy on this device could be opened." });
}

/** The page's end of the worker that has one campaign's copy. It goes on sending while another campaign is open. */
export class CopyLink {
  readonly #worker = new Worker(new URL("../../worker/copy-main.ts", import.meta.url), { type: "module" });
  readonly #service = wrap<CopyService>(this.#worker);
  /** A worker that has been stopped, or could not be loaded, would never answer. */
  readonly #unanswered = new Set<(problem: Problem) => void>();
  readonly #unwatch = watch(() => kept(this.copy.id) || this.#close());
  #isClosed = false;
  #syncing: Promise<void> | undefined;
  #offline: Promise<void> | undefined;
  #isDue = false;
  #retry: number | undefined;

  constructor(private readonly copy: Kept) {
    this.#worker.addEventListener("error", () => this.#close());
    void this.#service.open(copy.id, copy.me);
  }

  #close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    clearTimeout(this.#retry);
    this.#unwatch();
    this.#worker.terminate();
    links.delete(this.copy.id);
    for (const reject of this.#unanswered) reject(noCopy());
  }

  async call(name: string, input: object): Promise<unknown> {
    const reply = await this.ask((service) => service.call(name, input));
    if (name === "command") await this.#count();
    this.#retry ??= window.setTimeout(() => this.sync(), RETRY_MILLISECONDS);
    return answerIn(reply);
  }

  /** Fetches what the copy lacks, and sends what waits. It tries again until the server answers. */
  sync(): Promise<void> {
    this.#isDue = true;
    this.#syncing ??= (async () => {
      while (this.#isDue && !this.#isClosed) {
        this.#isDue = false;
        await this.#comeBack().catch((error: Error) => this.#fail(error));
      }
      this.#syncing = undefined;
    })();
    return this.#syncing;
  }

  async #comeBack(): Promise<void> {
    const { id } = this.copy;
    clearTimeout(this.#retry);
    const wasAway = isAway(id);
    const contact = await this.#reach();
    const waiting = await this.#count();
    if (contact.shutOut && waiting === 0) await erase(id);
    else noteContact(id, contact);
    if (isAway(id) !== wasAway) void refresh(id);
    // Its downloads come last, and some private windows allow none.
    if (!contact.server && !contact.shutOut) this.#offline ??= keepPageOffline("/sw.js").catch(console.warn);
    const goesOn =
      contact.server === "silent" || (waiting > 0 && !contact.server && !contact.shutOut && !contact.question);
    this.#retry = goesOn ? window.setTimeout(() => this.sync(), RETRY_MILLISECONDS) : undefined;
  }

  /** A copy that is falling behind is not played on, unless entries already wait there. */
  #fail({ message }: Error): void {
    const copy = kept(this.copy.id);
    this.#close();
    if (copy?.waiting === 0) keep({ ...copy, copy: "fetching" });
    if (copy) noteContact(copy.id, { failure: message });
  }

  async #reach(): Promise<Contact> {
    const { id: campaign, me } = this.copy;
    // An error loses its class on the way through the worker.
    let failure: unknown;
    const noting = <Answer>(answer: Promise<Answer>): Promise<Answer> =>
      unlessSilent(answer).catch((error) => {
        failure = error;
        throw error;
      });
    const fetch: Line["fetch"] = async (count, hash) => {
      const { release, gm, ...stretch } = await call("stretch", { campaign, count, hash });
      if (release !== RELEASE) throw new Upgraded();
      if (gm !== me.id) throw new Problem(403, { detail: `This browser is no longer signed in as ${me.name}.` });
      return stretch;
    };
    const send: Line["send"] = (command, key, basis) =>
      callServer("command", { campaign, body: command as Input<"command">["body"], key, basis }).then(
        () => this.#count().then(() => undefined),
        (problem: Problem) => {
          if (unanswered(problem) || [...SHUT_OUT, 429].includes(problem.status)) throw problem;
          return problem.message;
        },
      );
    const line: Line = { fetch: (...given) => noting(fetch(...given)), send: (...given) => noting(send(...given)) };
    try {
      return { question: await this.ask((service) => service.comeBack(proxy(line))) };
    } catch (error) {
      if (!failure) throw error;
      if (failure instanceof Upgraded) return { server: "upgraded" };
      if (failure instanceof Problem && SHUT_OUT.includes(failure.status)) return { shutOut: failure };
      return { server: "silent" };
    }
  }

  /** Tells every tab how the copy stands. */
  async #count(): Promise<number> {
    const status = await this.ask((service) => service.status());
    const before = kept(this.copy.id);
    if (before) keep({ ...before, ...status });
    if (before?.waiting === 0 && status.waiting > 0) void navigator.storage?.persist();
    return status.waiting;
  }

  ask<Answer>(ask: (service: Remote<CopyService>) => Promise<Answer>): Promise<Answer> {
    if (this.#isClosed) return Promise.reject(noCopy());
    return new Promise((resolve, reject) => {
      this.#unanswered.add(reject);
      ask(this.#service)
        .then(resolve, reject)
        .finally(() => this.#unanswered.delete(reject));
    });
  }
}

const links = new Map<string, CopyLink>();

export function linkTo(campaign: string): CopyLink {
  const copy = kept(campaign);
  if (!copy) throw noCopy();
  const link = links.get(campaign) ?? new CopyLink(copy);
  links.set(campaign, link);
  return link;
}
