import { Refusal } from "@waybread/projections";
import { type Command, InvalidArgumentError } from "commander";
import { BackupSchedule } from "../backups/schedule.ts";
import { isFile } from "../stores/open-store.ts";
import { commonOptions, folders } from "./common-options.ts";
import { examples } from "./help.ts";
import { withStore } from "./opening.ts";
import { print } from "./terminal.ts";

export const USUAL_HOST = "127.0.0.1";
export const USUAL_PORT = 4747;

interface ServeOptions {
  readonly port: number;
  readonly host: string;
  readonly open?: boolean;
  readonly publicUrl?: string;
  readonly trustProxy?: boolean;
}

function portNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("A port is a whole number from 0 to 65535.");
}

function explained(error: NodeJS.ErrnoException, { host, port }: ServeOptions): Error {
  const causes: Readonly<Record<string, string>> = {
    EADDRINUSE: `Port ${port} is in use. If Waybread is already running, open http://${USUAL_HOST}:${port}, or sign in again with "waybread link". Otherwise choose another port with --port.`,
    EACCES: `You are not allowed to listen on port ${port}. Choose one above 1023 with --port.`,
    EADDRNOTAVAIL: `${host} is not an address of this computer. Check --host.`,
  };
  if (error.syscall === "getaddrinfo")
    return new Refusal("impossible", `${host} is not a known address. Check --host.`);
  const cause = error.syscall === "listen" && causes[error.code ?? ""];
  return cause ? new Refusal("impossible", cause) : error;
}

/** A second signal finds no listener, and so ends the process at once. */
function toldToStop(): Promise<void> {
  // The last comes when its window is closed.
  const signals = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
  return new Promise((resolve) => {
    const stop = (): void => {
      for (const signal of signals) process.off(signal, stop);
      resolve();
    };
    for (const signal of signals) process.on(signal, stop);
  });
}

/** The link is printed too, so a computer with no browser loses nothing. */
async function openBrowser(link: string): Promise<void> {
  const { default: open } = await import("open");
  (await open(link)).on("error", () => {});
}

async function serveUntilStopped(options: ServeOptions, command: Command): Promise<void> {
  const { serve } = await import("../http/serve.ts");
  const { open, ...listening } = options;
  const { db } = commonOptions(command);
  await withStore(db, async (campaigns) => {
    const backups = isFile(db) ? new BackupSchedule(db) : undefined;
    const server = await serve({ ...listening, campaigns, backups, dataFolder: folders().data }).catch((error) => {
      throw explained(error, options);
    });
    const stopped = toldToStop();
    print(["Waybread is running. Sign in with this link, which works once:", "", `  ${server.signInLink}`, ""]);
    if (server.sharedOrigin !== server.origin) print([`Other devices reach it at ${server.sharedOrigin}`]);
    print(["Press Ctrl+C to stop."]);
    if (open) openBrowser(server.signInLink).catch(() => {});
    await stopped;
    await server.close();
    await backups?.stop();
  });
}

export function addServe(program: Command): void {
  examples(program.command("serve"), ["--open", "--host 0.0.0.0 --port 8080"])
    .description("Run the page and the HTTP API")
    .option("--port <number>", "0 picks a free one", portNumber, USUAL_PORT)
    .option("--host <address>", "0.0.0.0 lets in other devices", USUAL_HOST)
    .option("--open", "Open the page in your browser")
    .option("--public-url <url>", "The address that people use, behind a proxy")
    .option("--trust-proxy", "Believe the proxy's X-Forwarded headers")
    .action(serveUntilStopped);
}
