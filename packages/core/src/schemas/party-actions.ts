import { decimal, labelled, name } from "../model/fields.ts";
import { LIMITS } from "../model/limits.ts";
import { partyAction as action } from "./action.ts";

const change = decimal(-LIMITS.number).optional();
const carried = decimal(0).nullable().optional();

/** What is done to a party as a whole, without moving its clock or its members. */
export const PARTY_ACTIONS = [
  action(
    "set-supplies",
    "supplies-set",
    {
      title: "Set supplies",
      description: "Say what is in the packs now, and track it from here on",
      example: { pounds: 40, pints: 320 },
    },
    { pounds: labelled(carried, "Pounds of food"), pints: labelled(carried, "Pints of water") },
  ),
  action(
    "stock",
    "stocked",
    {
      title: "Stock",
      description: "Add to the supplies; a negative number takes away",
      main: "pounds",
      example: { pounds: 10 },
    },
    { pounds: labelled(change, "Pounds of food"), pints: labelled(change, "Pints of water") },
  ),
  action(
    "seal",
    "sealed",
    {
      title: "Seal in",
      description: "Shut the party in with only so much air",
      main: "cubicFeet",
      example: { cubicFeet: 1000 },
    },
    { cubicFeet: labelled(decimal(1), "Cubic feet", "A ten-foot cube is 1,000") },
  ),
  action("unseal", "unsealed", { title: "Unseal", description: "Let the air back in", example: {} }, {}),
  action(
    "start-encounter",
    "encounter-started",
    { title: "Start encounter", description: "Begin a fight", example: {} },
    {},
  ),
  action("end-encounter", "encounter-ended", { title: "End encounter", description: "End the fight", example: {} }, {}),
  action(
    "rename-party",
    "party-renamed",
    {
      title: "Rename party",
      description: "Give the party another name",
      main: "name",
      example: { name: "The Salt Company" },
    },
    { name: labelled(name, "Name") },
  ),
] as const;
