import { idSchema } from "@waybread/core";
import * as z from "zod";
import { callerView, inviteLink, newInviteSchema } from "../../access/invites.ts";
import { originForGuests } from "../addresses.ts";
import type { App, Context } from "../context.ts";

const config = { access: "gm" } as const;

export function inviteRoutes(app: App, { invites, feeds, publicUrl }: Context): void {
  app.get(
    "/invites",
    {
      config,
      schema: { summary: "Who has been invited", response: { 200: z.object({ invites: z.array(callerView) }) } },
    },
    async ({ seat }) => ({ invites: await invites.list(seat.campaign) }),
  );

  app.post(
    "/invites",
    {
      config,
      schema: {
        summary: "Invite someone. The token is shown only this once",
        body: newInviteSchema,
        response: { 201: z.object({ id: z.string(), token: z.string(), url: z.string() }) },
      },
    },
    async (request, reply) => {
      const { id, token } = await invites.create(request.seat.campaign, request.body);
      return reply.code(201).send({ id, token, url: inviteLink(publicUrl ?? originForGuests(request), token) });
    },
  );

  app.delete(
    "/invites/:id",
    {
      config,
      schema: {
        summary: "Revoke an invite, and close its live connections",
        params: z.object({ campaign: z.string(), id: idSchema }),
        response: { 204: z.undefined().describe("Revoked") },
      },
    },
    async ({ seat, params }, reply) => {
      await invites.revoke(seat.campaign, params.id);
      await feeds.dropRevoked();
      return reply.code(204).send(undefined);
    },
  );
}
