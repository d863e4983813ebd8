import * as z from "zod";
import type { Mechanic } from "../../engine/mechanic.ts";
import { sheetField } from "../../engine/mechanic.ts";
import type { Running } from "../../engine/sheet-reader.ts";
import { type Character, changed } from "../../model/character.ts";
import { HOUR_SECONDS, type Provision } from "../../model/party.ts";
import { spanText, timeText } from "../../model/time-text.ts";
import { commas, words } from "../../model/wording.ts";
import { openIdOf } from "../hazard-definition/definition.ts";
import { END, NEXT, placeOf } from "../hazard-definition/exits.ts";
import { NIGHT, restAwaited, withGoes } from "../hazard-definition/stage.ts";
import { holding } from "../outcomes/holds.ts";
import { advantageText, CASES, type Case, dcOf, NEVER, saveName, stageOf, type Timer, titleOf } from "./case.ts";

/** Up to this many seconds, the table counts off the wait in rounds. */
const IN_ROUNDS = 60;

function when(timer: Timer, { paused }: Case, { rules }: Character): string | false {
  if (timer === NIGHT) return "tonight";
  if (timer === NEVER) return false;
  const seconds = timer + paused;
  return `in ${seconds > IN_ROUNDS && seconds < HOUR_SECONDS ? spanText(seconds) : timeText(seconds, rules)}`;
}

/** "Marsh fever, feverish: CON save DC 11 tonight". */
function lineFor(current: Case, character: Character): Running {
  const { save, each } = stageOf(current);
  const { nextBeat, stageEnds, ends, hazard } = current;
  const [beats, moves, stops] = [nextBeat, stageEnds, ends].map((timer) => when(timer, current, character));
  // The cards of earlier revisions said WILL.
  const named = save && (save.of === "will" && character.rules.revision < 3 ? "WILL save" : saveName(save));
  const roll = save && words(named, save.of !== "death" && `DC ${dcOf(current)}`, advantageText(current.advantage));
  const rest = restAwaited(stageOf(current));
  const ahead = commas(
    beats && (save || each) && `${roll ?? "strikes"} ${beats}`,
    moves && `this stage ends ${moves}`,
    rest && `until ${rest}`,
    stops && `over ${stops}`,
  );
  const isSoon = [nextBeat, stageEnds].some((timer) => timer !== NIGHT && timer <= IN_ROUNDS);
  return {
    kind: hazard.kind === "poison" ? "poison" : "hazard",
    text: ahead ? `${titleOf(current)}: ${ahead}` : titleOf(current),
    origin: current.origin,
    command: "end-hazard",
    with: { hazard: hazard.id },
    ...(isSoon && { everyRound: true }),
  };
}

/** The same case, in a hazard whose every other stage is blank and whose every way out ends it. */
function presentStageOnly(current: Case): Case {
  const stage = { ...withGoes(stageOf(current), () => END), leadsTo: END };
  const stages = current.hazard.stages.map((_, place) => (place === current.stage ? stage : { name: `${place}` }));
  return { ...current, hazard: { ...current.hazard, id: openIdOf(current.hazard), stages } };
}

/** Until its end or its stage's, unless the next stage has a need too. A save may end it sooner. */
function needLasts({ hazard: { stages }, stage, stageEnds, ends, paused }: Case, provision: Provision): number {
  const goesOn = stages[placeOf(stages, stage, NEXT)]?.holds?.needs?.[provision] !== undefined;
  return paused + Math.min(...[ends, goesOn ? NEVER : stageEnds].map((timer) => (timer === NIGHT ? 0 : timer)));
}

/** What hazards hold while they last, and how they read. */
export const onTheSheet = {
  sheet: {
    hazards: sheetField(z.array(z.object({ id: z.string(), name: z.string(), stage: z.string() })), (character) =>
      CASES.of(character).map((each) => ({ id: each.hazard.id, name: each.hazard.name, stage: stageOf(each).name })),
    ),
  },
  ...holding<Case>({
    on: (character) => CASES.of(character),
    holdsOf: (each) => stageOf(each).holds,
    nameOf: ({ hazard }) => hazard.name,
    groundsOf: ({ origin }) => ({ origins: [origin] }),
    needLasts,
    remedy: "End that hazard instead.",
  }),
  running: (character) => CASES.of(character).map((each) => lineFor(each, character)),

  /** Players know nothing of a secret hazard, and of an open one only its present stage. */
  withoutSecrets(character, isSecret) {
    if (CASES.of(character).length === 0) return character;
    const open = CASES.of(character).filter(({ origin }) => !isSecret(origin));
    return changed(character, { mechanics: CASES.in(character.mechanics, open.map(presentStageOnly)) });
  },
} satisfies Mechanic;
