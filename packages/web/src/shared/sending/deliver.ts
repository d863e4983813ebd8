import { toast } from "sonner";
import { request, unanswered } from "../server/request.ts";

const RETRY_MILLISECONDS = 1_000;
let waiting = 0;

/** crypto.randomUUID is missing over plain http, which is how a table's network is reached. */
function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** Sends one action until the server answers, always under one key, so that it is entered once. */
export async function deliver<Answer>(url: string, body: object): Promise<Answer> {
  // Someone who sees nothing happen presses the button again.
  if (waiting > 0) throw new Error("Your last action is still waiting for the connection, so this one was not sent.");
  const key = newKey();
  let delayed = false;
  try {
    for (;;) {
      try {
        return await request<Answer>(url, { method: "POST", body, key });
      } catch (error) {
        if (!unanswered(error)) throw error;
      }
      if (!delayed) waiting++;
      delayed = true;
      toast("Not saved yet. Keep this page open: it will be, once Waybread answers.", { id: key, duration: Infinity });
      await new Promise((resume) => setTimeout(resume, RETRY_MILLISECONDS));
    }
  } finally {
    if (delayed) {
      waiting--;
      toast.dismiss(key);
    }
  }
}
