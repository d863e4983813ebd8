import { Problem } from "@waybread/service/operations/problem.ts";
import type { Revocation } from "../access/invite-events.ts";

const EXPLANATIONS: Readonly<Record<Revocation, string>> = {
  removed: "A GM has revoked your invite. Ask them for a new link.",
  replaced: "A GM has replaced your link with a new one. Ask them for it.",
  "gm-removed": "Your link has ended, since a former GM could have kept it. Ask for a new one.",
  "campaign-deleted": "The campaign that you were invited to has been deleted.",
};

/** Only someone who holds a link that once worked is told why it no longer does. */
export function revoked(reason: Revocation): Problem {
  return new Problem(401, EXPLANATIONS[reason], { revoked: reason });
}
