import { conditionMachine } from "@waybread/core";
import { expect, test } from "vitest";
import { Solo } from "../../../../../test/engine/solo.ts";

const afflicted = (condition) => (ada) => ada.act("afflict", { condition });
const disbelieves = (ada) => [ada.lower("wis", 7), ada.act("disbelieve", {}, 20)];
const untouched = () => {};

const WAYS_IN = {
  "alive.mind.conscious": [untouched, ["conscious"]],
  "alive.mind.hallucinating": [(ada) => ada.lower("wis", 7), ["hallucinating"]],
  "alive.mind.unconscious": [(ada) => ada.lower("wis", 8), ["unconscious"]],
  "alive.mind.disbelieving": [disbelieves, ["conscious"]],
  "alive.mind.unconsciousDisbelieving": [(ada) => [disbelieves(ada), ada.act("damage", { hp: 60 })], ["unconscious"]],
  "alive.body.able": [untouched, ["conscious"]],
  "alive.body.immobile": [(ada) => ada.lower("str", 8), ["immobile"]],
  "alive.body.petrified": [(ada) => ada.lower("dex", 10, { petrifying: true }), ["immobile", "petrified"]],
  "alive.will.willing": [untouched, ["conscious"]],
  "alive.will.listless": [
    (ada) => [ada.lower("str", 7, { permanent: true }), ada.days(1, {}, 1)],
    ["conscious", "listless"],
  ],
  dead: [(ada) => ada.lower("con", 10), ["dead"]],
};

test("there is a way into every state of the machine", () => {
  const leaves = (node) => (node.type === "atomic" ? node.path.join(".") : Object.values(node.states).flatMap(leaves));
  expect(Object.keys(WAYS_IN)).toEqual(leaves(conditionMachine.root));
});

test.each(Object.entries(WAYS_IN))("commands reach %s", (state, [play, conditions]) => {
  const ada = new Solo("adnd");
  play(ada);
  const value = JSON.parse(ada.history.characterTrack("ada").at(ada.now.day).condition.state);
  expect(conditionMachine.resolveState({ value }).matches(state)).toBe(true);
  expect(ada.now.conditions).toEqual(conditions);
});

test.each([
  "listless",
  "stunned",
  "poisoned",
  "blinded",
  "deafened",
  "charmed",
  "frightened",
  "incapacitated",
  "diseased",
])("%s holds for just as long as its cause, beside the machine's state", (condition) => {
  const ada = new Solo("adnd");
  ada.act("afflict", { condition, rounds: 2 });
  ada.rounds(1);
  expect(ada.now.conditions).toEqual(["conscious", condition]);
  ada.rounds(1);
  expect(ada.now.conditions).toEqual(["conscious"]);
});

test("the paralyzed are immobile too, until that is cured", () => {
  const ada = new Solo("adnd");
  afflicted("paralyzed")(ada);
  expect(ada.now.conditions).toEqual(["immobile", "paralyzed"]);
  ada.act("cure", { condition: "paralyzed" });
  expect(ada.now.conditions).toEqual(["conscious"]);
});
