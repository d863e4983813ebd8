// A correction gives the history that should have been: each is checked against a twin campaign that needed none.
import { COMMANDS, EVENTS, RULEBOOK } from "@waybread/core";
import { Refusal } from "@waybread/projections";
import { withFaces } from "@waybread/service/meaning/faces.ts";
import fc from "fast-check";
import { expect } from "vitest";
import { property, same } from "./property.ts";
import { party, pastDay, sometimes } from "./random/choices.ts";
import { BY_ID, type Move, move, moveOf, moves, only, opening, type Step, setting } from "./random-play.ts";
import { daysUnended, enteredIn, everyDay, standingEvents, whatCounts, whatItSays } from "./snapshots.ts";
import { TwinTables } from "./twin-tables.ts";

const UNSHARED = [...BY_ID, "rewind", "undo-day", "mend-rules"];
/** These go by every clock as it stands, so they cannot be entered later to the same effect. */
const OF_THE_MOMENT = ["pass-days", "pass-hours", "pass-turns", "pass-minutes", "merge", "set-rules"];
const UNDATED = COMMANDS.filter(({ shape }) => !("before" in shape)).map(({ shape }) => shape.type.value);
const FOR_ALL = RULEBOOK.actions.filter(({ subject }) => subject === "campaign").map(({ commandType }) => commandType);

/** The commands that decide on which day a change of rules finds someone. */
const COMINGS_AND_GOINGS = { join: 25, leave: 25, split: 10, merge: 10, "form-party": 10, "pass-days": 40, damage: 15 };
const THE_CLOCK = {
  "pass-hours": 40,
  "pass-turns": 15,
  "pass-minutes": 25,
  expose: 8,
  light: 4,
  "lose-breath": 0,
  poison: 0,
  seal: 0,
};
const CHANCY = { expose: 12, poison: 4, forage: 6, "set-supplies": 4, "pass-days": 10, "pass-hours": 4, roll: 4 };
const onTime = { backdating: 0 };

/** Play before and after the difference. In the play after it, the rules may change, or Waybread be upgraded. */
function around(differing, often?, changing = 30) {
  const after = moves(12, { barred: [...UNSHARED, "set-rules"], backdating: 5, often });
  return {
    setting,
    opening,
    tableDice: sometimes(30, fc.constant(true)),
    salt: fc.nat(999),
    earlier: moves(25, { barred: UNSHARED, backdating: 5, often }),
    // The first of these that both can take is the one in which the twins differ.
    differing: fc.array(differing, { minLength: 12, maxLength: 12 }),
    later: after,
    change: sometimes(changing, fc.oneof(moveOf("set-rules"), fc.constant("upgrade"))),
    last: after,
  };
}

interface Difference {
  /** Asked once all the rest has been played. */
  correction(): Step;
  /** Whether a change of rules, or a definition, that came now would come after the command that differs. */
  precedesChange?(): boolean;
}

/** A run is discarded only if `differ` finds no command for the twins to differ in. */
function twins(name: string, inputs, differ: (twins: TwinTables, candidate) => Difference | undefined) {
  function holds({ setting, opening, tableDice, salt, earlier, differing, later, change, last }) {
    const pair = new TwinTables({ ...setting, rules: { ...setting.rules, tableDice } }, change === "upgrade", salt);
    // An older release had no such things to set up.
    for (const each of change === "upgrade" ? earlier : [...opening, ...earlier]) pair.share(each);
    expect(pair.later.leftOut).toBe(0);
    // So that there is an earlier day to move to.
    pair.share({ type: "pass-days", fields: { party, days: 1 } });
    const difference = differing.reduce(
      (found, each) => found ?? pair.tentatively(() => differ(pair, each)),
      undefined,
    );
    if (!difference) return false;

    const mayChange = () => difference.precedesChange?.() ?? true;
    const share = (each) => (!FOR_ALL.includes(each.type) || mayChange()) && pair.share(each);
    later.forEach(share);
    if (change && mayChange()) {
      if (change === "upgrade")
        for (const table of pair.tables) table.upgrade().do("set-calendar", { calendar: "gregorian" });
      else pair.share(change);
    }
    last.forEach(share);

    const expectLike = (other, step) => {
      const { history } = pair.mistaken;
      same(whatCounts(history), whatCounts(other), step);
      same(everyDay(history, { withIds: false }), everyDay(other, { withIds: false }), step);
      expect(daysUnended(history)).toEqual([]);
    };
    const step = difference.correction();
    const uncorrected = pair.mistaken.history;
    let entry = pair.correct(step);
    expectLike(pair.right.history, step);
    // A correction can be undone, and so can each undo.
    for (const other of [uncorrected, pair.right.history, uncorrected].slice(0, salt % 4)) {
      entry = pair.correct(["undo", { entry }]);
      expectLike(other, `undoing ${entry}`);
    }
  }
  property(name, inputs, holds, 0.8);
}

function neverMade(pair: TwinTables, mistake: Move): Difference | undefined {
  const played = pair.play(pair.mistaken, mistake);
  // Someone who was never there takes their part in the whole party's lines with them.
  const cascade = mistake.type === "add-character";
  return played && { correction: () => ["undo", { entry: played.outcome.entry, cascade }] };
}

function forgotten(pair: TwinTables, command: Move): Difference | undefined {
  const played = pair.play(pair.right, command);
  if (!played) return undefined;
  pair.meant = played.events;
  const [{ day, party }] = played.events;
  const [type, { startDay, ...fields }] = played.step;
  // Time stops only as it is played, so what was forgotten is the rounds until then.
  if (type === "pass-rounds") fields.rounds = played.events.length;
  const { mistaken } = pair;
  const earlier = new Set(standingEvents(mistaken.history));
  // A session that is marked later puts its start at dawn, before what was already there.
  function next() {
    const events = mistaken.history.journal.eventsInOrder(day).filter(({ type }) => type !== "day-elapsed");
    return events[events.findLastIndex((event) => earlier.has(event)) + 1];
  }
  return {
    correction: () => [type, { ...fields, day, before: next()?.id }],
    // On a day that was still open at a change of rules, a command is simply later, unless it is placed before.
    precedesChange() {
      const its = party && type !== "form-party" && mistaken.history.partyWithId(party);
      // New rules hold from the dawn of an open day, and so would give "2 waterskins" another size.
      const isInWords = Object.keys(fields).some(
        (field) => typeof fields[field] === "string" && typeof played.events[0][field] === "number",
      );
      return (next() !== undefined && !isInWords) || (!!its && day < mistaken.history.partyClock(its));
    },
  };
}

/** A command, and the same with some of its fields, or its day, taken from another. */
function slipsOf(type, backdating = 20) {
  const one = moveOf(type, { backdating, barred: BY_ID });
  return fc.tuple(one, one, fc.array(fc.boolean(), { minLength: 7, maxLength: 7 })).map(([wrong, other, takes]) => {
    const isPlain =
      wrong.fields.constructor === Object && `${Object.keys(wrong.fields)}` === `${Object.keys(other.fields)}`;
    const mixed = () =>
      Object.keys(wrong.fields).map((field, place) => [field, (takes[place % 7] ? other : wrong).fields[field]]);
    const fields = isPlain && takes.includes(true) ? Object.fromEntries(mixed()) : other.fields;
    return [wrong, { type, fields, when: other.when }];
  });
}

/** What no amendment changes. The last two are how the clock cut a span. */
const isFixed = (event, field) =>
  ["type", "secret", "countedIn"].includes(field) ||
  (event.type === "day-elapsed" && ["day", "party", "minutes"].includes(field));

function misentered(pair: TwinTables, [wrong, meant]: Move[]): Difference | undefined {
  const played = pair.play(pair.mistaken, wrong);
  // What is new keeps its id, by which later commands call it.
  const id = played?.step[1].id;
  const [was, is] = [
    played?.events,
    pair.play(pair.right, id ? { ...meant, fields: { ...meant.fields, id } } : meant)?.events,
  ];
  // Each line of the whole party's is amended by itself, and then is that character's own.
  if (!was || !is || was.length !== is.length || was[0].wholeParty || is[0].wholeParty) return undefined;
  const [said, meantToSay] = [was[0], is[0]].map((event) => JSON.parse(whatItSays(event)));
  const fields = Object.keys({ ...said, ...meantToSay }).filter(
    (field) => field !== "downtime" && JSON.stringify(said[field]) !== JSON.stringify(meantToSay[field]),
  );
  // An amendment cannot take away a field for which null has a meaning of its own.
  const { shape } = EVENTS.find((schema) => schema.shape.type.value === said.type);
  if (fields.some((field) => !(field in meantToSay) && shape[field].safeParse(null).success)) return undefined;
  // Those who set out with a party go with it to another day.
  const rest = (events) =>
    `${events.slice(1).map((each) => whatItSays(each.type === "joined" ? { ...each, day: 0 } : each))}`;
  if (fields.length === 0 || fields.some((field) => isFixed(said, field)) || rest(was) !== rest(is)) return undefined;
  if (fields.includes("day") && (was.length > 1 ? said.type !== "party-formed" : false)) return undefined;

  if (["party-split", "party-formed"].includes(said.type) && meantToSay.day < said.day) {
    const days = { party: meantToSay.into ?? meantToSay.party, days: said.day - meantToSay.day };
    if (pair.send(pair.right, ["pass-days", days]) instanceof Refusal) return undefined;
  }
  if (fields.includes("day")) pair.closedDay = meantToSay.day;
  pair.meant = is;
  const changes = Object.fromEntries(fields.map((field) => [field, meantToSay[field] ?? null]));
  return {
    correction() {
      const { day, ...inPlace } = changes;
      const [first, ...others] = Object.keys(inPlace);
      const amend = (fields): Step => ["amend", { event: was[0].id, with: fields }];
      // It takes two amendments, if one field can be put right by itself.
      const isInSteps = first && (day || others.length > 0) && !/^(party-|character-)/.test(said.type);
      if (!isInSteps || pair.send(pair.mistaken, amend({ [first]: changes[first] })) instanceof Refusal)
        return amend(changes);
      // A field that was taken away may have got a usual value, which the others decide.
      return amend(
        Object.fromEntries(Object.entries(changes).filter(([field, value]) => field !== first || value === null)),
      );
    },
  };
}

/** One die of a command shows another face. It is amended or, as if it had not been rolled, undone. */
function misread(pair: TwinTables, [command, nth, face, isRolledAgain]): Difference | undefined {
  const played = pair.play(pair.mistaken, command);
  const rolls = played ? pair.mistaken.entries.at(-1).events.filter(({ type }) => type === "rolled") : [];
  const roll = rolls[nth % rolls.length];
  if (!roll) return undefined;
  const shown = 1 + ((roll.face + (face % (roll.sides - 1))) % roll.sides);
  const earlier = rolls.slice(0, rolls.indexOf(roll)).filter(({ character }) => character === roll.character);
  const [type, fields] = played.step;
  const mended = { character: roll.character, face: shown };
  if (pair.send(pair.right, [type, withFaces(fields, [...earlier, mended])]) instanceof Refusal) return undefined;
  if (`${enteredIn(pair.right).map(whatItSays)}` !== `${played.events.map(whatItSays)}`) return undefined;
  return {
    correction: () =>
      isRolledAgain && pair.mistaken.history.timeline.rollsInUse.has(roll)
        ? ["undo", withFaces({ event: roll.id }, [mended])]
        : ["amend", { event: roll.id, with: { face: shown } }],
  };
}

const anyMistake = move({ ...onTime, barred: [...BY_ID, "mend-rules"] });
twins("a mistake that is undone equals never making it", around(anyMistake), neverMade);

const backdatable = (often?) => move({ ...onTime, barred: [...UNSHARED, ...OF_THE_MOMENT, ...UNDATED], often });
twins("a backdated command equals the same command entered on time", around(backdatable()), forgotten);

const AMENDABLE = [...RULEBOOK.actions.map(({ commandType }) => commandType), "join", "set-orders", "note"];
const EVERYDAY = ["damage", "heal", "eat", "drink", "stock", "pass-days", "add-character", "split", "form-party"];
const anySlip = fc.oneof(...[AMENDABLE, EVERYDAY].map((types) => fc.oneof(...types.map((type) => slipsOf(type)))));
twins("an amended command equals the command that was meant", around(anySlip), misentered);

const anyDie = fc.tuple(move({ ...onTime, ...only(CHANCY) }), fc.nat(99), fc.nat(99), fc.boolean());
twins("a mended roll equals the right face the first time", around(anyDie, CHANCY), misread);

const chancy = ["poison", "forage", "roll"].map((type) =>
  fc.tuple(moveOf(type, onTime), pastDay).map(([each, day]) => [each, { ...each, when: { day } }]),
);
twins(
  "a line that is moved to another day keeps its dice",
  around(fc.oneof(...chancy), { "pass-days": 60 }),
  misentered,
);

const spans = ["pass-hours", "pass-turns", "pass-minutes"].map((type) => slipsOf(type, 0));
twins("later hours follow a span that is amended", around(fc.oneof(...spans), THE_CLOCK), misentered);

const foundings = ["split", "form-party"].map((type) => slipsOf(type, 60));
twins("a party that is moved lives the days between", around(fc.oneof(...foundings), COMINGS_AND_GOINGS), misentered);

const moving = move({ ...onTime, barred: [...UNSHARED, "set-rules"], often: COMINGS_AND_GOINGS });
twins("new rules find everyone where an undo has put them", around(moving, COMINGS_AND_GOINGS, 100), neverMade);
twins(
  "new rules find everyone where a backdated command has put them",
  around(backdatable(COMINGS_AND_GOINGS), COMINGS_AND_GOINGS, 100),
  forgotten,
);

const NEW_WEATHER = { "define-roll-table": 60, "remove-roll-table": 25, "pass-days": 60, split: 25, "form-party": 10 };
twins(
  "new weather finds everyone where an undo has put them",
  around(move({ ...onTime, ...only(NEW_WEATHER) }), NEW_WEATHER, 0),
  neverMade,
);
