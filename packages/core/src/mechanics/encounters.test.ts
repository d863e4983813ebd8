import { party } from "@waybread/projections";
import { expect, test } from "vitest";
import { HUNGER_DIE, Solo } from "../../../../test/engine/solo.ts";

const SIMPLE = { preset: "3e", abilityDamage: "simple" };
const SCOUTS = { id: "scouts", name: "Scouts", characters: ["ada"] };

test("those who split off in a fight are still in it, until their own ends", () => {
  const ada = new Solo(SIMPLE).withFriend();
  ada.do("start-encounter", {});
  ada.lower("str", 4);
  ada.do("split", SCOUTS);
  ada.do("end-encounter", { party: "party" });
  expect(ada.now.penalty).toBe(-2);
  ada.do("end-encounter", { party: "scouts" });
  expect(ada.now).toMatchObject({ penalty: 0, modifiers: { str: -2 } });
});

test("a fight goes on through a merge, and its end calls for everyone's save", () => {
  const ada = new Solo(HUNGER_DIE).withFriend();
  ada.do("split", SCOUTS);
  ada.do("start-encounter", { party: "scouts" });
  ada.do("merge", { party: "scouts", into: "party" });
  ada.step("end-encounter", { party: "party" });
  expect(ada.rolled).toEqual([20, 20]);
});

test("in revision 1 a fight stayed with the party that began it", () => {
  const ada = Solo.inRevision1(SIMPLE).withFriend();
  ada.do("start-encounter", {});
  ada.do("split", SCOUTS);
  expect(party(ada.view, "scouts").inEncounter).toBe(false);
});
