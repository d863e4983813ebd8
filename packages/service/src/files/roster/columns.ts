import { type ColumnKind, claimed, column, type Fields } from "../table/header.ts";
import { hasSecretTag, headsAudience, headsSecrets, secrecyIn } from "../table/secrecy.ts";
import type { TableKind } from "../table/table.ts";
import { refuseTooManyCharacters } from "./imported-character.ts";

const ability = (title: string): ColumnKind => {
  const [long, short] = [title.toLowerCase(), title.toLowerCase().slice(0, 3)];
  return column(title, `${short}score ${long}score ${short} ${long}`);
};

/** "GM notes" and "Spells known" say nothing of whether a character is a secret. */
const hasMarks = (cells: readonly string[]): boolean =>
  cells.some((cell) => !/\d/.test(cell) && secrecyIn(cell, "secret") !== undefined) ||
  (cells.length > 0 && cells.every((cell) => /^[01]$/.test(cell)));

const FIELDS = {
  name: column("Name", "charactername charname pcname character name names char pc hero adventurer alias who"),
  maxHp: column(
    "Maximum hit points",
    "maxhp hpmax maximumhp maxhitpoints maximumhitpoints hitpointmaximum hitpointsmax totalhp hptotal maxhealth healthmax maximumhealth totalhealth max",
  ),
  hp: column("Hit points", "hp hitpoints hps hits health"),
  currentHp: column(
    "Current hit points",
    "currenthp hpcurrent curhp currhp hpnow currenthitpoints hitpointscurrent hpleft currenthealth healthcurrent curhealth hpvalue current",
  ),
  str: ability("Strength"),
  dex: ability("Dexterity"),
  con: ability("Constitution"),
  int: ability("Intelligence"),
  wis: ability("Wisdom"),
  cha: column("Charisma", "chascore charismascore cha charisma chr"),
  level: column("Level", "totallevel characterlevel level lvl lv lev levels"),
  class: column("Class, with its levels", "classlevel classandlevel classlevels class classes"),
  hitDie: column("Hit die", "hitdie hitdice hd die"),
  challenge: column("Challenge rating", "cr challenge challengerating"),
  size: column("Size", "size"),
  player: column("Player", "player playername playedby"),
  party: column("Party", "party partyname group company expedition"),
  exhaustion: column("Exhaustion", "exhaustion exhaustionlevel"),
  mount: column("Mount", "mount ismount"),
  appetite: column("Appetite", "appetite"),
  massDice: column("Mass dice", "massdice"),
  warrior: column("Warrior", "warrior"),
  swimmer: column("Swimmer", "swimmer"),
  overweightPounds: column("Pounds overweight", "poundsoverweight overweightpounds overweight"),
  will: column("WILL save bonus", "willsave wissave wisdomsave will"),
  conSave: column("CON save bonus", "consave constitutionsave fortitudesave fortsave fortitude fort"),
  strSave: column("STR save bonus", "strsave strengthsave"),
  dexSave: column("DEX save bonus", "dexsave dexteritysave reflexsave refsave reflex"),
  intSave: column("INT save bonus", "intsave intelligencesave"),
  chaSave: column("CHA save bonus", "chasave charismasave"),
  deathSave: column("Death save target", "deathsave savevsdeath"),
  survival: column("Survival bonus", "survival survivalbonus skillssurvival skillsavessurvival"),
  secret: claimed("Secret: yes or no", (header, cells) => headsSecrets(header) && hasMarks(cells)),
  shown: claimed("Players see them: yes or no", (header, cells) => headsAudience(header) && hasMarks(cells)),
  tags: claimed(
    "Tags, such as secret",
    (header, cells) => /^(tags?|status)$/i.test(header) && cells.some(hasSecretTag),
  ),
} satisfies Fields<string>;

export type RosterField = keyof typeof FIELDS;

export const ROSTER_TABLE: TableKind<RosterField> = {
  fields: FIELDS,
  ifHidden: { name: null, class: null, player: null },
  // Half may be headers and totals.
  refuseIfTooLong: (rows) => refuseTooManyCharacters(rows / 2),
  lacks(has) {
    if (!has("name")) return "No column is headed Name. Say which one holds the names.";
    if (has("maxHp") || has("hp") || has("currentHp")) return undefined;
    return "No column is headed HP or Max HP. Say which one holds the hit points.";
  },
};
