import { type MechanicsQuestion, type Question, RULEBOOK } from "@waybread/core";
import { ask, asOfQuery } from "@waybread/projections";
import type * as z from "zod";
import { CAMPAIGN, type InCampaign, operation } from "./operation.ts";

type Asked<Each extends Question> = InCampaign<typeof asOfQuery, z.output<Each["answer"]>, Each["query"]>;

/** The mechanics' own questions. Each is posted, since it may carry a whole definition. */
export const QUESTIONS = Object.fromEntries(
  RULEBOOK.questions.map((question): [string, unknown] => [
    question.name,
    operation("POST", `${CAMPAIGN}${question.path}` as `${typeof CAMPAIGN}/`, {
      access: "gm",
      summary: `${question.description}. Nothing is stored`,
      query: asOfQuery,
      body: question.query,
      answer: question.answer,
      run: ({ body, asOf }, { ledger, caller, hasLeft }) =>
        ledger.read(caller, { asOf }, (view) => ask(view, question, body), hasLeft),
    }),
  ]),
) as { [Each in MechanicsQuestion as Each["name"]]: Asked<Each> };
