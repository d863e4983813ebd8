import { party } from "@waybread/projections";
import { expect, test } from "vitest";
import { Solo } from "../../../../../test/engine/solo.ts";
import { hero } from "../../../../../test/engine/table.ts";

const salt = (pints, more = {}) => ({ pints, quality: "salt", ...more });

function stretched() {
  const ada = new Solo("adnd").withFriend();
  ada.do("set-supplies", { pints: 60 });
  ada.do("stock", salt(4));
  return ada;
}

test("more than a third of the fresh water is refused, with the most that would do", () => {
  const ada = stretched();
  expect(ada.refusal("stock", salt(17)).message).toMatch(/at most 16 pints/);
  ada.do("stock", salt(16));
  expect(ada.refusal("stock", salt(0.001)).message).toMatch(/no more/);
  ada.do("stock", { pints: 9 });
  expect(ada.refusal("stock", salt(4)).message).toMatch(/at most 3 pints/);
});

test("it is mixed in, so drinking, a split and a merge keep its share", () => {
  const ada = stretched();
  ada.days(2);
  ada.do("split", { id: "scouts", name: "Scouts", characters: ["friend"] });
  expect(ada.refusal("stock", salt(99, { party: "scouts" })).message).toMatch(/at most 4 pints/);
  ada.do("merge", { party: "scouts", into: "party" });
  expect(ada.refusal("stock", salt(99)).message).toMatch(/at most 8 pints/);
});

test.each([
  [new Solo("adnd"), 40, 1],
  [Solo.inRevision1("adnd"), null, 0],
])("%#: a merge with a party that counts nothing", (ada, pounds, reports) => {
  ada.do("set-supplies", { pounds: 40 });
  ada.do("add-character", hero("bo", {}, { party: null }));
  ada.do("form-party", { id: "north", name: "North", characters: ["bo"] });
  const { events } = ada.do("merge", { party: "party", into: "north" });
  expect(party(ada.view, "north").supplies).toEqual({ pounds, pints: null });
  expect(events.flatMap((event) => event.reports ?? [])).toHaveLength(reports);
});

test.each([
  [3, [32], /at most 8 pints/],
  [3, [94], /at most 26 pints/],
  [3, [0, 30], /at most 10 pints/],
  [2, [30], /at most 10 pints/],
])("in revision %i, counting %j pints leaves room for %s", (revision, counts, most) => {
  const ada = revision < 3 ? Solo.inRevision(revision, "adnd") : new Solo("adnd");
  ada.do("set-supplies", { pints: 60 });
  ada.do("stock", salt(4));
  for (const pints of counts) ada.do("set-supplies", { pints });
  expect(ada.refusal("stock", salt(99)).message).toMatch(most);
});
