import { expect, test } from "vitest";
import { CATALOGUE } from "../hazard-catalogue/catalogue.ts";
import { hazardSummary, stageText } from "./describe.ts";

const called = (id) => CATALOGUE["5e-2024"].find((hazard) => hazard.id === id);

test.each([
  ["serpent-venom", "DC 11 CON save or 3d6 damage (half on a pass)."],
  ["death-effect", "DC 15 CON save or lose 4d6 CON (lose 1d6 CON on a pass)."],
  ["malice", "DC 15 CON save or poisoned, blinded for 1 hour."],
  ["extreme-heat", "DC 5 (+1 each time) CON save or 1 level of exhaustion every hour."],
  ["spiders-sting", "DC 13 CON save or poisoned for 1 hour; or, on a failure by 5, poisoned, unconscious for 1 hour."],
])("%s in a sentence", (id, sentence) => {
  expect(hazardSummary(called(id))).toBe(sentence);
});

test("a stage says where each result leads", () => {
  expect(stageText(called("spiders-sting"), 0)).toBe(
    "DC 13 CON save. On a pass: it is over. On a failure by 5: on to “asleep”. Otherwise: on to “poisoned”.",
  );
});
