export type { Action, Names, Situation } from "./engine/action.ts";
export { inTheField, inTown } from "./engine/circumstances.ts";
export { toldAtDawn } from "./engine/dawn.ts";
export type { AskedDie, DayLog, DieKey, Entered, Held, Report, TimeOfDay, Verdict } from "./engine/day-log.ts";
export { dieName } from "./engine/day-log.ts";
export { DayState, partyClock, townClock } from "./engine/day-state.ts";
export { calledAmong, commandToDefine, type DefinitionKind, libraryOf, type Named } from "./engine/definitions.ts";
export { ENGINE_FIGURES, type Figure as SheetFigure, NORMAL } from "./engine/figure.ts";
export { secondsBehind } from "./engine/membership.ts";
export { playDay } from "./engine/play-day.ts";
export { outlastsItsDay } from "./engine/play-event.ts";
export type { Question } from "./engine/question.ts";
export { purposeText } from "./engine/saves.ts";
export type { Finding, Term } from "./engine/sheet-reader.ts";
export type { TimeStep } from "./engine/steps.ts";
export { HELD, takeUpAround } from "./engine/taking-up.ts";
export { passTime, quietSeconds } from "./engine/time.ts";
export { todayOf } from "./engine/today.ts";
export { afflictionName } from "./mechanics/afflictions/affliction.ts";
export { AIR_SECONDS } from "./mechanics/air/sealed-room.ts";
export { type Hazard, hazardSchema } from "./mechanics/hazard-definition/definition.ts";
export { arrowsOf } from "./mechanics/hazard-definition/exits.ts";
export {
  HAZARD_LIMITS,
  type HazardOutcome,
  type Stage,
  withGoes,
} from "./mechanics/hazard-definition/stage.ts";
export { exitText } from "./mechanics/hazards/describe.ts";
export { usualLength } from "./mechanics/hazards/exposure.ts";
export { hazardKind } from "./mechanics/hazards/library.ts";
export { oddsLines, runsText } from "./mechanics/hazards/odds.ts";
export { deadEnds } from "./mechanics/hazards/reach.ts";
export { countOf, countsOf } from "./mechanics/items/counts.ts";
export { countText, itemKind, itemKinds, kindCalled, kindOf, unknownItem } from "./mechanics/items/kinds.ts";
export { viewOfJourney } from "./mechanics/journeys/outlook.ts";
export { destinationOf, JOURNEY, progressText } from "./mechanics/journeys/route.ts";
export { type Meter, MOST_MARKS } from "./mechanics/meters/meter.ts";
export { meterKind } from "./mechanics/meters/meters.ts";
export { PLACE } from "./mechanics/rests/place.ts";
export { coverageOf, type RowChance, wheresIn, whereText } from "./mechanics/roll-tables/chances.ts";
export { rowRemarks } from "./mechanics/roll-tables/describe.ts";
export { rollTableKind } from "./mechanics/roll-tables/library.ts";
export { tryRollTable } from "./mechanics/roll-tables/looking-up.ts";
export { weatherOf } from "./mechanics/roll-tables/results.ts";
export {
  boundsOf,
  exposureIn,
  isD66,
  namesIn,
  ROLL_TABLE_LIMITS,
  type RollTable,
  type Row,
  type When,
} from "./mechanics/roll-tables/schema.ts";
export { daysLeft } from "./mechanics/supplies/supplies.ts";
export * from "./model/abilities.ts";
export * from "./model/about.ts";
export * from "./model/amounts.ts";
export * from "./model/calendar/choice.ts";
export * from "./model/calendar/date-text.ts";
export * from "./model/calendar/dates.ts";
export * from "./model/calendar/presets.ts";
export * from "./model/calendar/read-date.ts";
export * from "./model/calendar/schema.ts";
export * from "./model/calendar/seasons.ts";
export * from "./model/character.ts";
export * from "./model/conditions/condition.ts";
export { conditionMachine } from "./model/conditions/machine.ts";
export { readDice, signedText } from "./model/dice.ts";
export * from "./model/duration.ts";
export {
  type AnyEvent,
  characterIn,
  DAYS_END,
  endsDowntime,
  eventBehind,
  originOf,
  partyIn,
  wholePartyIn,
} from "./model/event.ts";
export {
  activity,
  id as idSchema,
  name as nameSchema,
  pace,
  type Ration,
  ration,
  weather,
} from "./model/fields.ts";
export { groupedBy } from "./model/grouped-by.ts";
export * from "./model/legs.ts";
export * from "./model/library.ts";
export * from "./model/limits.ts";
export { isMeal, type Meal, provisionOf } from "./model/meal.ts";
export { memoized } from "./model/memoized.ts";
export { modifier, SAVES } from "./model/modifiers.ts";
export { fromThousandths, nourishment, thousandths } from "./model/needs.ts";
export { numberIn, numberWith, plainFigures } from "./model/numbers.ts";
export * from "./model/parties-in-use.ts";
export * from "./model/party.ts";
export { playersMay } from "./model/players-may.ts";
export * from "./model/profile.ts";
export { type PresetName, REVISION, type Rules } from "./model/rules.ts";
export * from "./model/secret-mark.ts";
export * from "./model/shape.ts";
export * from "./model/terrain.ts";
export * from "./model/time-text.ts";
export { choiceTitle } from "./model/titles.ts";
export { amountText, inShownUnits, isMetric, MILES_IN_A_KILOMETRE, provisionText, weightText } from "./model/units.ts";
export * from "./model/wording.ts";
export { type Field, type FieldOption, fieldsOf } from "./reading/fields.ts";
export { interpret } from "./reading/interpret.ts";
export type { Interpretation } from "./reading/interpretation.ts";
export { readFields } from "./reading/read-words.ts";
export { plain, wordsOf } from "./reading/words.ts";
export { PRESETS, RULEBOOK } from "./rulebook.ts";
export * from "./schemas/actions.ts";
export * from "./schemas/commands.ts";
export * from "./schemas/entry.ts";
export * from "./schemas/events.ts";
export * from "./schemas/meaning.ts";
export * from "./schemas/settings.ts";
