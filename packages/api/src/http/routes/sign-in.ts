import { nameSchema } from "@waybread/core";
import * as z from "zod";
import { redeemSignInCode } from "../../access/owner.ts";
import { nameOwner } from "../../access/owner-name.ts";
import type { App, Context } from "../context.ts";
import { keepKeys, keysInCookie } from "../cookie.ts";
import { Problem } from "../problems.ts";
import { revoked } from "../revoked.ts";

const config = { access: "open" } as const;
const secret = z.string().max(1_000);

function cookieRoutes(app: App, { gate, invites, publicUrl }: Context, url: string, deprecated?: true): void {
  app.post(
    url,
    {
      config,
      schema: {
        deprecated,
        summary: "Trade a token for the page's cookie",
        body: z.strictObject({ token: secret }),
        response: { 204: z.undefined().describe("The cookie is set") },
      },
    },
    async (request, reply) => {
      const [admission] = await gate.admitToken(request.body.token);
      if (!admission) {
        const reason = await invites.revocationOf([request.body.token]);
        if (reason) throw revoked(reason);
        await app.countFailedSignIn(request, reply);
        throw new Problem(401, "That link or token is wrong, or was cut short. Ask for a new one.");
      }
      const { key, campaign } = admission;
      const held = campaign === undefined ? [] : await gate.admitKeys(keysInCookie(request));
      const others = held.filter((each) => each.campaign !== campaign).map((each) => each.key);
      keepKeys(reply, [key, ...others], publicUrl);
      return reply.code(204).send(undefined);
    },
  );

  app.delete(
    url,
    {
      config,
      schema: {
        deprecated,
        summary: "Sign out. An owner who had opened an invite is the owner again",
        response: { 204: z.undefined().describe("Signed out") },
      },
    },
    (request, reply) => {
      const [, ...earlier] = keysInCookie(request);
      const pass = gate.ownerPass();
      keepKeys(reply, earlier.includes(pass) ? [pass] : [], publicUrl);
      reply.code(204).send(undefined);
    },
  );
}

export function signInRoutes(app: App, context: Context): void {
  const { gate, dataFolder, publicUrl } = context;
  app.get(
    "/sign-in",
    {
      config,
      schema: {
        summary: "Sign the owner in with a single-use code, and go to the page",
        querystring: z.object({ code: secret.default("") }),
        response: { 303: z.undefined().describe("To the page, which says what to do if the code was no good") },
      },
    },
    async (request, reply) => {
      if (redeemSignInCode(dataFolder, request.query.code)) keepKeys(reply, [gate.ownerPass()], publicUrl);
      else await app.countFailedSignIn(request, reply);
      // Whoever opens their link a second time is still signed in from the first.
      return reply.redirect("/", 303);
    },
  );

  cookieRoutes(app, context, "/api/sign-in");
  // The address that release 1 documents.
  cookieRoutes(app, context, "/api/session", true);

  app.get(
    "/api/me",
    {
      schema: {
        summary: "Who is signed in",
        response: { 200: z.object({ id: z.string(), name: z.string(), owner: z.boolean() }) },
      },
    },
    ({ admission: { caller, campaign } }) => ({ id: caller.id, name: caller.name, owner: campaign === undefined }),
  );

  app.patch(
    "/api/me",
    {
      config: { access: "owner" },
      schema: {
        summary: "Choose the name that the owner's entries carry from now on",
        body: z.strictObject({ name: nameSchema }),
        response: { 204: z.undefined().describe("Done") },
      },
    },
    ({ body }, reply) => {
      nameOwner(dataFolder, body.name);
      reply.code(204).send(undefined);
    },
  );
}
