import { setup } from "xstate";

/** What the rules find of a mind and of a body. They report one of each whenever a character has changed. */
export type MindFinding = "lucid" | "delirium" | "senses-lost";
export type BodyFinding = "limbs-work" | "limbs-fail" | "turned-to-stone";

/** What happens once. */
type Incident = "fatal" | "revived" | "dawn" | "will-save-failed" | "roused" | "disbelieved" | "deluded";

export type Signal = MindFinding | BodyFinding | Incident;

export type StateTag = "dead" | "unconscious" | "immobile" | "hallucinating" | "petrified" | "listless";

/** The only place where the state of a character changes. A state's tags are conditions on the sheet. */
export const conditionMachine = setup({
  types: {} as { events: { type: Signal }; tags: StateTag },
}).createMachine({
  id: "character",
  initial: "alive",
  states: {
    alive: {
      type: "parallel",
      on: { fatal: "dead" },
      states: {
        mind: {
          initial: "conscious",
          states: {
            conscious: { on: { delirium: "hallucinating", "senses-lost": "unconscious" } },
            hallucinating: {
              tags: "hallucinating",
              on: { lucid: "conscious", disbelieved: "disbelieving", "senses-lost": "unconscious" },
            },
            unconscious: { tags: "unconscious", on: { lucid: "conscious", delirium: "hallucinating" } },
            // Disbelief holds until dawn, even through a spell of unconsciousness.
            disbelieving: {
              on: { dawn: "conscious", deluded: "hallucinating", "senses-lost": "unconsciousDisbelieving" },
            },
            unconsciousDisbelieving: {
              tags: "unconscious",
              on: { lucid: "disbelieving", delirium: "disbelieving", dawn: "unconscious", deluded: "unconscious" },
            },
          },
        },
        body: {
          initial: "able",
          states: {
            able: { on: { "limbs-fail": "immobile", "turned-to-stone": "petrified" } },
            immobile: { tags: "immobile", on: { "limbs-work": "able", "turned-to-stone": "petrified" } },
            petrified: { tags: ["immobile", "petrified"], on: { "limbs-work": "able", "limbs-fail": "immobile" } },
          },
        },
        will: {
          initial: "willing",
          states: {
            willing: { on: { "will-save-failed": "listless" } },
            listless: { tags: "listless", on: { dawn: "willing", roused: "willing" } },
          },
        },
      },
    },
    dead: { tags: "dead", on: { revived: "alive" } },
  },
});
