import { partyAction } from "../engine/action.ts";
import type { CharacterInPlay } from "../engine/character-in-play.ts";
import { circumstancesOf } from "../engine/circumstances.ts";
import { type DayState, deserted } from "../engine/day-state.ts";
import { haveMeal } from "../engine/meals.ts";
import type { Mechanic } from "../engine/mechanic.ts";
import type { Ate, Drank, Meal } from "../model/meal.ts";
import { fromThousandths, nourishment, thousandths } from "../model/needs.ts";
import { type Party, PROVISIONS, type Provision } from "../model/party.ts";
import { commas } from "../model/wording.ts";
import { addToPacks, roomFor } from "./supplies/packs.ts";

const BERRIES = 10;
const CREATED: Record<Provision, number> = { food: thousandths(45), water: thousandths(30 * 8) };

/** People, and then mounts. */
function dinersOf(dayState: DayState, party: Party): CharacterInPlay[] {
  const diners = dayState.living(party).filter(({ state }) => !state.condition.petrified);
  return diners.sort((one, other) => Number(one.state.profile.mount) - Number(other.state.profile.mount));
}

/** Without an amount, it is a day's need. */
type Helping = Pick<Ate, "type" | "pounds" | "quality"> | Pick<Drank, "type" | "pints">;

function feed(dayState: DayState, who: CharacterInPlay, meal: Helping): void {
  const served: Meal = { id: "", day: dayState.day, character: who.id, found: true, ...meal };
  haveMeal(dayState, who, served, circumstancesOf(dayState, who));
}

const goodberry = partyAction({
  command: "goodberry",
  event: "goodberries-eaten",
  description: "Up to ten eat a berry each: a day's food, and 1 hit point",
  players: { party: "their-own" },
  group: "supplies",
  sentence: (_, { party }) => `${party} eats goodberries`,
  play(party, _, dayState) {
    const diners = dinersOf(dayState, party);
    if (diners.length === 0) return deserted(party);
    for (const who of diners.slice(0, BERRIES)) {
      feed(dayState, who, { type: "ate", quality: "magical-good" });
      who.heal(1);
      who.explain("healing", "A goodberry heals 1 hit point");
      who.examine();
    }
    const without = commas(...diners.slice(BERRIES).map(({ name }) => name));
    if (without) dayState.report(`No berry is left for ${without}`);
  },
});

const createFoodAndWater = partyAction({
  command: "create-food-and-water",
  event: "food-and-water-created",
  title: "Create Food and Water",
  description: "Feed everyone for today from 45 lb of food and 30 gallons of water, and keep the water that is left",
  group: "supplies",
  sentence: (_, { party }) => `Food and water are created for ${party}`,
  play(party, _, dayState) {
    const diners = dinersOf(dayState, party);
    if (diners.length === 0) return deserted(party);
    const left = { ...CREATED };
    for (const who of diners) {
      for (const provision of PROVISIONS) {
        const need = who.reader.dailyNeed(who.state, provision, circumstancesOf(dayState, who));
        const amount = Math.min(left[provision], need - nourishment(who.state.today, provision));
        if (amount <= 0) continue;
        left[provision] -= amount;
        if (provision === "water") feed(dayState, who, { type: "drank", pints: fromThousandths(amount) });
        else feed(dayState, who, { type: "ate", pounds: fromThousandths(amount), quality: "magical-bland" });
      }
      who.examine();
    }
    // The food spoils within the day.
    if (party.water !== null) addToPacks(dayState, party, "water", Math.min(left.water, roomFor(party, "water")));
  },
});

/** They feed the party at once, so they work whether or not anything is counted. */
export const foodSpells = { actions: [goodberry, createFoodAndWater] } satisfies Mechanic;
