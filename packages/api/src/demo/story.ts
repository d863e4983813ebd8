import type { CommandInput } from "@waybread/core";
import { LANTERNS, TOWNSFOLK } from "./cast.ts";

const MONTHS = ["Thaw", "Seedtime", "Blossom", "Highsun", "Haymaking", "Harvest", "Leaffall", "Frost", "Deepwinter"];

export const OPENING: readonly CommandInput[] = [
  {
    type: "set-calendar",
    calendar: {
      months: MONTHS.map((name) => ({ name, days: 40 })),
      weekdays: ["Moonday", "Wellday", "Hearthday", "Marketday", "Restday"],
      start: { year: 412, month: 3, day: 21 },
    },
  },
  { type: "rename-party", name: "The Lantern Company" },
  { type: "batch", commands: [...LANTERNS, ...TOWNSFOLK] },
  { type: "note", text: "The reeve of Last Ferry offers 200 crowns for the bell of drowned Saint Orrin's." },
  { type: "set-supplies", pounds: 130, note: "Bought at the ferry market" },
  { type: "set-orders", water: "found", note: "The road follows the river" },
  { type: "pass-days", days: 6 },
  { type: "damage", character: "maren", hp: 11, note: "A boar, at the ford" },
  { type: "stock", pounds: 35, note: "The boar" },
  { type: "pass-days", days: 3 },
];

export const FAMINE: readonly CommandInput[] = [
  { type: "form-party", id: "goats", name: "The Mountain Goats", characters: ["brannoch", "isaude", "pell"] },
  { type: "set-supplies", party: "goats", pounds: 54 },
  { type: "set-orders", party: "goats", water: "found", note: "Snowmelt" },
  { type: "pass-days", party: "goats", days: 5 },
  { type: "stock", party: "goats", pounds: -33, note: "The big pack goes over Widow's Ledge" },
  { type: "note", party: "goats", text: "Snowed in at the shepherd's hut. Pell has started describing pies." },
  { type: "pass-days", party: "goats", days: 8 },
  { type: "stock", party: "goats", pounds: 40, note: "Isaude brings down an ibex" },
  { type: "pass-days", party: "goats", days: 2 },
];

/** Corvin holds his breath for four rounds, and fails his save on the fifth. */
export const DIVE: readonly CommandInput[] = [
  { type: "pass-days", party: "party", days: 9 },
  { type: "poison", character: "jepper", lethality: 3, note: "A needle in the lock of the toll house" },
  { type: "pass-days", party: "party", days: 1 },
  { type: "note", party: "party", text: "The toll keeper's map shows a second bell tower, out on the salt." },
  { type: "stock", party: "party", pounds: 92, note: "The toll house cellar" },
  { type: "pass-days", party: "party", days: 8 },
  { type: "form-party", id: "eels", name: "The Eel Catchers", characters: ["corvin", "nettle"] },
  { type: "set-supplies", party: "eels", pounds: 30, pints: 160 },
  { type: "pass-days", party: "eels", days: 3 },
  { type: "lose-breath", character: "corvin", deepBreath: false, note: "Through the floor of the sunken belfry" },
];

export const DROWNING: CommandInput = { type: "pass-rounds", party: "eels", rounds: 5, dice: { corvin: [7] } };

export const SALT: readonly CommandInput[] = [
  { type: "regain-breath", character: "corvin", note: "Up through the bell rope's hatch, holding the clapper" },
  { type: "pass-days", party: "eels", days: 2 },
  { type: "pass-days", party: "party", days: 5 },
  { type: "note", text: "A bell is heard at night over the marsh. Nobody in Last Ferry sleeps well." },
  { type: "set-supplies", party: "party", pints: 470, note: "Every skin and cask filled at the last spring" },
  { type: "set-orders", party: "party", water: "full", note: "Out onto the salt" },
  { type: "pass-days", party: "party", days: 3 },
  { type: "set-supplies", party: "party", pounds: 9, note: "Brine has got into the flour" },
  { type: "set-orders", party: "party", food: "quarter" },
  { type: "pass-days", party: "party", days: 4 },
  { type: "damage", character: "maren", hp: 14, note: "Salt scorpions, under the tower steps" },
  { type: "damage", character: "tobbin", hp: 5 },
  { type: "poison", character: "odile", lethality: 2, secret: true, note: "She thinks that it only grazed her" },
  { type: "note", party: "party", text: "The tower's cistern is sweet, but something lives in it.", secret: true },
  { type: "note", party: "party", text: "The second tower at last. Biscuit will not go near the door." },
];
