import { idSchema } from "@waybread/core";
import type { FastifyRequest } from "fastify";
import * as z from "zod";
import { callerView, inviteChangeSchema, inviteLink, newInviteSchema, playerListSchema } from "../../access/invites.ts";
import { originForGuests } from "../addresses.ts";
import type { App, Context } from "../context.ts";

const config = { access: "gm" } as const;
const params = z.object({ campaign: z.string(), id: idSchema });
const link = z.object({ token: z.string(), url: z.string() });

export function inviteRoutes(app: App, { invites, feeds, publicUrl }: Context): void {
  function linkOf(token: string, request: FastifyRequest): z.output<typeof link> {
    return { token, url: inviteLink(publicUrl ?? originForGuests(request), token) };
  }

  app.get(
    "/invites",
    {
      config,
      schema: { summary: "Who has been invited", response: { 200: z.object({ invites: z.array(callerView) }) } },
    },
    async ({ access }) => ({ invites: await invites.list(access.campaign) }),
  );

  app.post(
    "/invites",
    {
      config,
      schema: {
        summary: "Invite someone. The token is shown only this once",
        body: newInviteSchema,
        response: { 201: link.extend({ id: z.string() }) },
      },
    },
    async (request, reply) => {
      const { id, token } = await invites.create(request.access.campaign, request.body);
      return reply.code(201).send({ id, ...linkOf(token, request) });
    },
  );

  app.post(
    "/invites/list",
    {
      config,
      schema: {
        summary: "Invite a list of players. Someone who is already invited keeps their link, and gains the characters",
        body: playerListSchema,
        response: { 201: z.object({ invites: z.array(callerView.extend(link.partial().shape)) }) },
      },
    },
    async (request, reply) => {
      const people = await invites.createFromList(request.access.campaign, request.body.text);
      await feeds.dropRevoked();
      return reply.code(201).send({
        invites: people.map(({ token, ...caller }) => ({ ...caller, ...(token && linkOf(token, request)) })),
      });
    },
  );

  app.patch(
    "/invites/:id",
    {
      config,
      schema: {
        summary: "Change someone's name, role or characters. Their link stays the same",
        params,
        body: inviteChangeSchema,
        response: { 204: z.undefined().describe("Changed") },
      },
    },
    async ({ access, params, body }, reply) => {
      await invites.change(access.campaign, params.id, body);
      await feeds.dropRevoked();
      return reply.code(204).send(undefined);
    },
  );

  app.post(
    "/invites/:id/link",
    {
      config,
      schema: { summary: "Give someone a new link, in place of their old one", params, response: { 201: link } },
    },
    async (request, reply) => {
      const token = await invites.replaceToken(request.access.campaign, request.params.id);
      await feeds.dropRevoked();
      return reply.code(201).send(linkOf(token, request));
    },
  );

  app.delete(
    "/invites/:id",
    {
      config,
      schema: {
        summary: "Revoke an invite, and close its live connections",
        params,
        response: { 204: z.undefined().describe("Revoked") },
      },
    },
    async ({ access, params }, reply) => {
      await invites.revoke(access.campaign, params.id);
      await feeds.dropRevoked();
      return reply.code(204).send(undefined);
    },
  );
}
