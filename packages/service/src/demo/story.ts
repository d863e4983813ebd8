import { type CommandInput, meterKind, PRESETS, rollTableKind } from "@waybread/core";
import { CAST } from "./cast.ts";

const WEEK_MILLISECONDS = 7 * 24 * 60 * 60 * 1000;

function session(party: string, title: string, weeksAgo: number): CommandInput {
  const playedOn = new Date(Date.now() - weeksAgo * WEEK_MILLISECONDS).toISOString().slice(0, 10);
  return { type: "start-session", party, title, playedOn };
}

export const untilTheDrowning = (): CommandInput[] => [
  { type: "set-calendar", calendar: "forgotten-realms", today: "21 Mirtul 1492" },
  { type: "rename-party", name: "The Lantern Company" },
  { type: "batch", commands: CAST },

  session("party", "Up the river", 2),
  { type: "note", text: "The reeve of Last Ferry offers 200 crowns for the bell of drowned Saint Orrin's." },
  { type: "set-supplies", pounds: 130, items: { torch: 4 }, note: "Bought at the ferry market" },
  { type: "set-orders", water: "found", note: "The road follows the river" },
  { type: "pass-days", days: 6 },
  { type: "damage", character: "maren", hp: 11, note: "A boar, at the ford" },
  { type: "stock", pounds: 35, note: "The boar" },
  { type: "pass-days", days: 12 },
  { type: "set-place", name: "The old toll house" },
  { type: "poison", character: "jepper", lethality: 3, note: "A needle in the lock of the toll house" },
  { type: "pass-days", days: 1 },
  { type: "note", party: "party", text: "The toll keeper's map shows a second bell tower, out on the salt." },
  { type: "stock", pounds: 92, note: "The toll house cellar" },
  { type: "pass-days", days: 8 },
  { type: "end-session" },

  {
    type: "form-party",
    id: "goats",
    name: "The Mountain Goats",
    characters: ["brannoch", "isaude", "pell"],
    startDay: 10,
  },
  session("goats", "Snowed in", 1),
  { type: "set-supplies", party: "goats", pounds: 54 },
  { type: "set-place", party: "goats", name: "The high pass" },
  { type: "set-orders", party: "goats", water: "found", note: "Snowmelt" },
  { type: "pass-days", party: "goats", days: 5 },
  { type: "stock", party: "goats", pounds: -33, note: "The big pack goes over Widow's Ledge" },
  { type: "note", party: "goats", text: "Snowed in at the shepherd's hut. Pell has started describing pies." },
  { type: "pass-days", party: "goats", days: 8 },
  { type: "stock", party: "goats", pounds: 40, note: "Isaude brings down an ibex" },
  { type: "pass-days", party: "goats", days: 2 },
  { type: "end-session", party: "goats" },
  { type: "pin-brief", party: "goats", text: "The pass clears in three days. Pell owes the shepherd a cheese." },

  { type: "form-party", id: "eels", name: "The Eel Catchers", characters: ["corvin", "nettle"] },
  { type: "set-supplies", party: "eels", pounds: 30, pints: 160 },
  { type: "pass-days", party: "eels", days: 3 },
  { type: "lose-breath", character: "corvin", deepBreath: false, note: "Through the floor of the sunken belfry" },
  // Corvin holds his breath for four rounds, and fails his save on the fifth.
  { type: "pass-rounds", party: "eels", rounds: 5, dice: { corvin: [7] } },
];

export const fromTheRescue = (): CommandInput[] => [
  { type: "regain-breath", character: "corvin", note: "Up through the bell rope's hatch, holding the clapper" },
  { type: "pass-days", party: "eels", days: 2 },

  session("party", "The second tower", 0),
  { type: "set-place", party: "party", name: "The salt flats" },
  { type: "pass-days", party: "party", days: 5 },
  { type: "note", text: "A bell is heard at night over the marsh. Nobody in Last Ferry sleeps well." },
  { type: "set-supplies", party: "party", pints: 470, note: "Every skin and cask filled at the last spring" },
  { type: "set-orders", party: "party", water: "full", note: "Out onto the salt" },
  { type: "pass-days", party: "party", days: 3 },
  { type: "set-supplies", party: "party", pounds: 9, note: "Brine has got into the flour" },
  { type: "set-orders", party: "party", food: "quarter" },
  // The dice are the table's, so that Tobbin is always ill, and one good save from well.
  {
    type: "expose",
    character: "tobbin",
    hazard: "filth-fever",
    dice: { tobbin: [5, 2] },
    note: "The rats in the flour",
  },
  { type: "pass-days", party: "party", days: 4, dice: { tobbin: [2, 1, 6, 3, 1, 16] } },

  { type: "pass-hours", party: "party", hours: 3 },
  { type: "set-place", party: "party", name: "The Second Tower" },
  { type: "note", party: "party", text: "The second tower at last. Biscuit will not go near the door." },
  { type: "light", party: "party", item: "torch", keepLit: true },
  { type: "remind", party: "party", text: "Wandering monsters", every: "4 turns", secret: true },
  { type: "pass-turns", party: "party", turns: 4 },
  { type: "damage", character: "maren", hp: 14, note: "Salt scorpions, under the tower steps" },
  { type: "damage", character: "tobbin", hp: 3 },
  {
    type: "afflict",
    character: "odile",
    condition: "poisoned",
    hours: 8,
    secret: true,
    note: "She thinks that it only grazed her",
  },
  { type: "pass-turns", party: "party", turns: 3 },
  { type: "note", party: "party", text: "The tower's cistern is sweet, but something lives in it.", secret: true },
  { type: "note", party: "party", text: "Ninety steps down, a bell rope hangs into black water. It is swaying." },
  // An undo of this one entry leaves the delve in its middle.
  { type: "batch", commands: ONWARD } as CommandInput,
];

const { rules } = PRESETS["3e"];

/** It ends on a morning. The dice are the table's, so that they are never lost and the sky is always kind. */
const ONWARD = [
  { type: "define-roll-table", rollTable: rollTableKind.starters?.(rules)[0] },
  { type: "define-meter", meter: meterKind.starters?.(rules)[0] },
  { type: "end-reminder", party: "party", text: "Wandering monsters" },
  { type: "set-place", party: "party", name: "The Second Tower", sheltered: true },
  { type: "set-supplies", party: "party", pounds: 75, pints: 900, note: "The cistern, and the sexton's larder" },
  { type: "set-orders", party: "party", food: "full" },
  {
    type: "pass-days",
    party: "party",
    days: 3,
    activity: "rest",
    partyDice: [3, 3, 6, 5, 4, 5],
    dice: { tobbin: [18] },
  },
  { type: "note", party: "party", text: "The rope leads to nothing. The bell is at Saint Orrin's after all." },
  {
    type: "set-journey",
    party: "party",
    to: "Saint Orrin's",
    legs: "24 miles desert, 36 miles swamp",
    mayGetLost: true,
  },
  { type: "pass-days", party: "party", days: 1, partyDice: [18, 2, 4] },
  { type: "adjust", character: "tobbin", meters: { stress: 3 }, note: "He hears the bell in his sleep" },
];
