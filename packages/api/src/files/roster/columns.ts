import { column, type Fields } from "../table/header.ts";

const ability = (title: string): ReturnType<typeof column> => {
  const [long, short] = [title.toLowerCase(), title.toLowerCase().slice(0, 3)];
  return column(title, `${short}score ${long}score ${short} ${long}`);
};

export const ROSTER_FIELDS = {
  name: column("Name", "charactername charname pcname character name names char pc hero adventurer alias who"),
  maxHp: column(
    "Maximum hit points",
    "maxhp hpmax maximumhp maxhitpoints maximumhitpoints hitpointmaximum hitpointsmax totalhp hptotal max",
  ),
  hp: column("Hit points", "hp hitpoints hps hits health"),
  currentHp: column(
    "Current hit points",
    "currenthp hpcurrent curhp currhp hpnow currenthitpoints hitpointscurrent hpleft current",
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
  deathSave: column("Death save target", "deathsave savevsdeath"),
} satisfies Fields<string>;

export type RosterField = keyof typeof ROSTER_FIELDS;
