import type { Size } from "../campaign.ts";
import type { ContestantName } from "../contestants/contestant.ts";
import type { ProbeName } from "../probes/probes.ts";
import { growth, type Line, source, type Target } from "./line.ts";

type Margins = Partial<Record<ContestantName, number>>;

function contest(work: string, probe: ProbeName, figure: string, size: Size, margins: Margins): Line[] {
  return (["evtstore", "Emmett", "floor"] as const).map((contestant) => {
    const faster = margins[contestant];
    const [ours, against] = [source(probe, figure, size), source(probe, figure, size, contestant)];
    return { work, ours, against, target: faster === undefined ? undefined : { faster } };
  });
}

function everyday(probe: ProbeName, works: Record<string, string>): Line[] {
  return Object.entries(works).map(([figure, work]) => growth(work, probe, figure, "10k"));
}

const FLAT: Target = { times: 1.5 };
const REPLAY = source("open", "open", "1M", "evtstore");
const RANDOM_DAY = "A party's sheets and the report for a random day";

/** The keys are what `--only` takes. */
export const TARGETS: Record<string, readonly Line[]> = {
  open: (["100k", "1M"] as const).flatMap((size) =>
    contest("Open and rebuild from the events", "open", "open", size, { evtstore: 2, Emmett: 4 }),
  ),
  command: [
    ...contest("A durable command in process: a wound", "command", "wound", "100k", { evtstore: 1, Emmett: 100 }),
    ...contest("A durable command in process: a day's end", "command", "day", "100k", { evtstore: 1, Emmett: 100 }),
  ],
  http: [
    growth("A command over HTTP: a wound", "httpCommand", "leading wound", "1k", FLAT),
    growth("A command over HTTP: a day's end", "httpCommand", "leading day", "1k", FLAT),
    growth("A wound in the party that lags", "httpCommand", "lagging wound", "1k", FLAT),
    growth("A day's end for the party that lags", "httpCommand", "lagging day", "1k", FLAT),
  ],
  day: [
    growth(RANDOM_DAY, "randomDay", "read", "10k", FLAT),
    { work: RANDOM_DAY, ours: source("randomDay", "read", "1M"), against: REPLAY, target: { faster: 500 } },
  ],
  correction: [
    growth("A correction a month back: a forgotten wound", "monthBack", "wound", "10k", FLAT),
    growth("A correction a month back: a day without food", "monthBack", "fast", "10k", FLAT),
  ],
  worst: [
    {
      work: "A death on day 7 undone",
      ours: source("worstCorrection", "undo", "1M"),
      against: REPLAY,
      target: { faster: 5 },
      stores: "events",
    },
  ],
  transfer: [
    growth("Import", "transfer", "import", "100k", { times: 12 }),
    growth("Export", "transfer", "export", "100k", { times: 12 }),
    growth("Verify", "transfer", "verify", "100k", { times: 12 }),
  ],
  memory: [
    { work: "Memory: heap after collection", ours: source("open", "heapMegabytes", "1M"), target: { most: 400 } },
    { work: "Memory: resident set", ours: source("open", "residentMegabytes", "1M"), target: { most: 400 } },
  ],
};

export const EVERYDAY: Record<string, readonly Line[]> = {
  start: everyday("startUp", {
    status: "`waybread status`",
    listening: "`waybread serve`, until it listens",
    firstAnswer: "`waybread serve`, until it has answered with the sheets",
  }),
  reads: everyday("reads", {
    sheets: "Everyone's sheets",
    viewersSheets: "Everyone's sheets, for a viewer",
    log: "The latest 50 entries",
    why: "Why a figure is what it is",
    searchCommon: "Search for a common word",
    searchAbsent: "Search for a word that is nowhere",
    searchCharacter: "Search for one character's poisonings",
    changesSince: "Changes since 50 entries ago",
    changesMonth: "Changes over the last month",
    asOfRecent: "Sheets as known 50 entries ago",
    asOfMidway: "Sheets as known halfway through the campaign",
    forecast: "A forecast of 30 days",
    characterChart: "A character's chart from day 1",
    suppliesChart: "A party's supplies from day 1",
    lanes: "Every party's marches from day 1",
    preview: "A preview of a week",
    report: "The last month as a Markdown report",
  }),
  listeners: everyday("listeners", {
    "day answered": "A day's end with 200 live listeners, until it is answered",
    "day heard": "A day's end with 200 live listeners, until all have heard",
  }),
  page: [
    growth("The page's first load, with nothing cached", "page", "load", "10k"),
    growth("The scrubber shows a random day", "page", "scrub", "10k", { most: 100 }),
  ],
};
