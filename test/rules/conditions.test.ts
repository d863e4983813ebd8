import { readFileSync } from "node:fs";
import { conditionMachine } from "@waybread/core";
import { expect, test } from "vitest";
import { conditionDiagram } from "../../scripts/condition-diagram.ts";
import { Solo } from "./solo.ts";

const afflicted = (condition) => (ada) => ada.act("afflict", { condition });
const disbelieves = (ada) => [ada.lower("wis", 7), ada.act("disbelieve", {}, 20)];
const untouched = () => {};

const WAYS_IN = {
  "alive.mind.clear": [untouched, ["conscious"]],
  "alive.mind.hallucinating": [(ada) => ada.lower("wis", 7), ["hallucinating"]],
  "alive.mind.unconscious": [(ada) => ada.lower("wis", 8), ["unconscious"]],
  "alive.mind.disbelieving": [disbelieves, ["conscious"]],
  "alive.mind.oblivious": [(ada) => [disbelieves(ada), ada.act("damage", { hp: 60 })], ["unconscious"]],
  "alive.body.able": [untouched, ["conscious"]],
  "alive.body.immobile": [(ada) => ada.lower("str", 8), ["immobile"]],
  "alive.body.petrified": [(ada) => ada.lower("dex", 10, { petrifying: true }), ["immobile", "petrified"]],
  "alive.will.willing": [untouched, ["conscious"]],
  "alive.will.sapped": [afflicted("listless"), ["conscious", "listless"]],
  "alive.will.listless": [
    (ada) => [ada.lower("str", 7, { permanent: true }), ada.days(1, {}, 1)],
    ["conscious", "listless"],
  ],
  "alive.footing.steady": [untouched, ["conscious"]],
  "alive.footing.stunned": [afflicted("stunned"), ["conscious", "stunned"]],
  "alive.blood.clean": [untouched, ["conscious"]],
  "alive.blood.poisoned": [(ada) => ada.act("poison", { lethality: 2 }), ["conscious", "poisoned"]],
  "alive.lungs.breathing": [untouched, ["conscious"]],
  "alive.lungs.breathless": [(ada) => ada.act("lose-breath"), ["conscious", "breathless"]],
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

test("the manual's diagram is the machine's", () => {
  expect(readFileSync(new URL("../../docs/rules.md", import.meta.url), "utf8")).toContain(conditionDiagram());
});
