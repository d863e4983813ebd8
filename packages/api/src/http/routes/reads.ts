import { nameSchema } from "@waybread/core";
import * as views from "@waybread/projections";
import type { FastifyRequest } from "fastify";
import * as z from "zod";
import { callerView } from "../../access/invites.ts";
import type { App } from "../context.ts";

interface Read<Query extends views.AsOfQuery, Answer> {
  readonly summary: string;
  readonly query: z.ZodType<Query>;
  readonly answer: z.ZodType<Answer>;
  /** `named` is the path's last parameter. */
  look(
    view: views.Viewpoint,
    query: Query,
    named: string,
    request: FastifyRequest,
  ): NoInfer<Answer> | views.Work<NoInfer<Answer>>;
  /** The same answer from the start-up cache, for a request with no query. */
  fromCache?(present: views.Present, request: FastifyRequest): NoInfer<Answer>;
}

/** A route that answers from the caller's viewpoint and from nothing else. */
export function read<Query extends views.AsOfQuery, Answer>(app: App, path: string, route: Read<Query, Answer>): void {
  const [, parameter = ""] = /:(\w+)/.exec(path) ?? [];
  const params = z.object({ campaign: z.string(), ...(parameter && { [parameter]: nameSchema }) });
  const schema = {
    summary: route.summary,
    params,
    querystring: route.query,
    response: { 200: route.answer as z.ZodType },
  };
  app.get(path, { schema }, async (request) => {
    const [query, named] = [request.query as Query, (request.params as Record<string, string>)[parameter] ?? ""];
    const { access, socket } = request;
    const cached = route.fromCache && Object.keys(query).length === 0 && (await access.cachedPresent());
    if (cached) return route.fromCache?.(cached, request);
    return access.ledger.read<Answer>(
      access.caller,
      query,
      (view) => route.look(view, query, named, request),
      () => socket.destroyed,
    );
  });
}

function presentRoutes(app: App): void {
  read(app, "", {
    summary: "The campaign, and who the caller is in it",
    query: views.asOfQuery,
    answer: views.campaignView.extend({ id: z.string(), me: callerView }),
    look: (view, _query, _named, { access }) => ({ id: access.campaign, ...views.campaign(view), me: access.caller }),
    fromCache: ({ campaign }, { access }) => ({ id: access.campaign, ...campaign, me: access.caller }),
  });
  read(app, "/characters", {
    summary: "Every character's sheet",
    query: views.whenQuery,
    answer: z.object({ characters: z.array(views.sheetView) }),
    look: (view, query) => ({ characters: views.sheets(view, query) }),
    fromCache: ({ characters }) => ({ characters }),
  });
  read(app, "/characters/:id", {
    summary: "One character's sheet",
    query: views.whenQuery,
    answer: views.sheetView,
    look: (view, query, id) => views.sheet(view, id, query),
  });
  read(app, "/parties", {
    summary: "Every party, merged ones too",
    query: views.whenQuery,
    answer: z.object({ parties: z.array(views.partyView) }),
    look: (view, query) => ({ parties: views.parties(view, query) }),
    fromCache: ({ parties }) => ({ parties }),
  });
  read(app, "/parties/:id", {
    summary: "One party",
    query: views.whenQuery,
    answer: views.partyView,
    look: (view, query, id) => views.party(view, id, query),
  });
}

function journalRoutes(app: App): void {
  read(app, "/days/:day", {
    summary: "What happened on a day, and what it did",
    query: views.dayQuery,
    answer: views.dayView,
    look: (view, query, day) => views.dayReport(view, day, query),
  });
  read(app, "/entries", {
    summary: "The log, newest first",
    query: views.logQuery,
    answer: views.entryPage,
    look: views.log,
  });
  read(app, "/entries/:id", {
    summary: "One entry, with its events",
    query: views.asOfQuery,
    answer: views.entryView.extend({ events: z.array(views.eventView) }),
    look: (view, _query, id) => views.entry(view, id),
  });
  read(app, "/events", {
    summary: "Search the events, latest day first",
    query: views.searchQuery,
    answer: views.eventPage,
    look: views.search,
  });
}

function answerRoutes(app: App): void {
  read(app, "/changes", {
    summary: "What changed between two days, or since an entry",
    query: views.changesQuery,
    answer: views.changesView,
    look: views.changes,
  });
  read(app, "/characters/:id/why", {
    summary: "The causes of a number or a condition",
    query: views.whyQuery,
    answer: views.whyView,
    look: (view, query, id) => views.why(view, id, query),
  });
  read(app, "/characters/:id/chart", {
    summary: "A character's numbers over time",
    query: views.rangeQuery,
    answer: views.characterChart,
    look: (view, query, id) => views.characterChartOf(view, id, query),
  });
  read(app, "/parties/:id/why", {
    summary: "What has added to a supply, and taken from it",
    query: views.supplyWhyQuery,
    answer: views.supplyWhyView,
    look: (view, query, id) => views.whySupply(view, id, query),
  });
  read(app, "/parties/:id/chart", {
    summary: "A party's supplies over time",
    query: views.rangeQuery,
    answer: views.suppliesChart,
    look: (view, query, id) => views.suppliesChartOf(view, id, query),
  });
  read(app, "/lanes", {
    summary: "Who was in which party, and when",
    query: views.rangeQuery,
    answer: views.lanesView,
    look: views.lanes,
  });
  read(app, "/parties/:id/forecast", {
    summary: "When supplies run out, and who falls when",
    query: views.forecastQuery,
    answer: views.forecastView,
    look: (view, query, id) => views.forecast(view, id, query),
  });
}

export function readRoutes(app: App): void {
  for (const group of [presentRoutes, journalRoutes, answerRoutes]) group(app);
}
