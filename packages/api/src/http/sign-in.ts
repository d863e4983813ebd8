import { Problem } from "@waybread/service/operations/problem.ts";
import * as z from "zod";
import { redeemSignInCode } from "../access/owner.ts";
import { operation } from "./context.ts";
import { keepKeys, keysInCookie } from "./cookie.ts";

const secret = z.string().max(1_000);

export const SIGN_IN = {
  redeemCode: operation("GET", "/sign-in", {
    access: "open",
    summary: "Sign the owner in with a single-use code, and go to the page, which says if the code was no good",
    query: z.object({ code: secret.default("") }),
    status: 303,
    async run({ code }, { reply, gate, dataFolder, publicUrl, countFailedSignIn }) {
      if (redeemSignInCode(dataFolder, code)) keepKeys(reply, [gate.owner().key], publicUrl);
      else await countFailedSignIn();
      // Whoever opens their link a second time is still signed in from the first.
      reply.header("location", "/");
    },
  }),
  signIn: operation("POST", "/api/sign-in", {
    access: "open",
    summary: "Trade a token for the page's cookie",
    body: z.strictObject({ token: secret }),
    async run({ body: { token } }, { request, reply, gate, publicUrl, countFailedSignIn }) {
      const [admission] = await gate.admitToken(token);
      if (!admission) {
        await gate.refuseIfRevoked([token]);
        await countFailedSignIn();
        throw new Problem(401, "That link or token is wrong, or was cut short. Ask for a new one.");
      }
      const { key, campaign } = admission;
      // An invite signs the owner out, so that a browser which is lent holds nothing of theirs.
      const held = campaign === undefined ? [] : await gate.admitKeys(keysInCookie(request));
      const others = held.filter((each) => each.campaign !== undefined && each.campaign !== campaign);
      keepKeys(reply, [key, ...others.map((each) => each.key)], publicUrl);
    },
  }),
  signOut: operation("DELETE", "/api/sign-in", {
    access: "open",
    summary: "Sign out",
    run: (_, { reply, publicUrl }) => keepKeys(reply, [], publicUrl),
  }),
};
