import { setup } from "xstate";

export const CONDITIONS = [
  "dead",
  "unconscious",
  "immobile",
  "hallucinating",
  "conscious",
  "petrified",
  "listless",
  "stunned",
  "poisoned",
  "breathless",
] as const;
export type ConditionName = (typeof CONDITIONS)[number];

/** What a rule finds for as long as its cause lasts. Each examination starts with `examined`, then reports them anew. */
export type Symptom =
  | "fatal"
  | "senses-lost"
  | "delirium"
  | "limbs-fail"
  | "turned-to-stone"
  | "will-sapped"
  | "reeling"
  | "poison-within"
  | "no-air";

/** What happens once. */
export type Turn = "examined" | "dawn" | "will-save-failed" | "roused" | "disbelieved" | "deluded" | "revived";

export type Signal = Symptom | Turn;

/** The only place where a condition changes. A state's tags are the conditions on the sheet. */
export const conditionMachine = setup({
  types: {} as { events: { type: Signal }; tags: ConditionName },
}).createMachine({
  id: "character",
  initial: "alive",
  states: {
    alive: {
      type: "parallel",
      on: { fatal: "dead" },
      states: {
        mind: {
          initial: "clear",
          states: {
            clear: { on: { delirium: "hallucinating", "senses-lost": "unconscious" } },
            hallucinating: {
              tags: "hallucinating",
              on: { examined: "clear", disbelieved: "disbelieving", "senses-lost": "unconscious" },
            },
            unconscious: { tags: "unconscious", on: { examined: "clear" } },
            // Disbelief holds until dawn, even through a spell of unconsciousness.
            disbelieving: { on: { dawn: "clear", deluded: "hallucinating", "senses-lost": "oblivious" } },
            oblivious: {
              tags: "unconscious",
              on: { examined: "disbelieving", dawn: "unconscious", deluded: "unconscious" },
            },
          },
        },
        body: {
          initial: "able",
          states: {
            able: { on: { "limbs-fail": "immobile", "turned-to-stone": "petrified" } },
            immobile: { tags: "immobile", on: { examined: "able", "turned-to-stone": "petrified" } },
            petrified: { tags: ["immobile", "petrified"], on: { examined: "able" } },
          },
        },
        will: {
          initial: "willing",
          states: {
            willing: { on: { "will-save-failed": "listless", "will-sapped": "sapped" } },
            sapped: { tags: "listless", on: { examined: "willing", "will-save-failed": "listless" } },
            listless: { tags: "listless", on: { dawn: "willing", roused: "willing" } },
          },
        },
        footing: {
          initial: "steady",
          states: {
            steady: { on: { reeling: "stunned" } },
            stunned: { tags: "stunned", on: { examined: "steady" } },
          },
        },
        blood: {
          initial: "clean",
          states: {
            clean: { on: { "poison-within": "poisoned" } },
            poisoned: { tags: "poisoned", on: { examined: "clean" } },
          },
        },
        lungs: {
          initial: "breathing",
          states: {
            breathing: { on: { "no-air": "breathless" } },
            breathless: { tags: "breathless", on: { examined: "breathing" } },
          },
        },
      },
    },
    dead: { tags: "dead", on: { revived: "alive" } },
  },
});
