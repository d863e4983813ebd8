import { expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { fixture, newDesk } from "./desk.ts";

const HEADER = "Day,Character,Action,Amount,Note\n";
const diary = fixture("diary.csv").toString();

async function company(rules: object | string = "adnd") {
  const desk = await newDesk(rules, { name: "Maren Ashdown", maxHp: 30 }, { name: "Jepper", maxHp: 20 });
  await desk.do("set-calendar", { calendar: { preset: "gregorian", start: { year: 2024, month: 3, day: 1 } } });
  return desk;
}
const dates = (write) => diary.replace(/^2024-03-(\d\d)/gm, (_, day) => write(Number(day)));
const [header, ...rows] = diary.trimEnd().split("\n");

test.each([
  ["as it is", diary],
  ["with days' numbers", dates((day) => `Day ${day}`)],
  ["with the day first", dates((day) => `${day}/3/2024`)],
  ["with the month first", dates((day) => `3/${day}/2024`)],
  ["with dots", dates((day) => `${day}.03.2024`)],
  ["with months' names", dates((day) => `${day}-Mar-2024`)],
  ["with no year", dates((day) => `March ${day}`)],
  ["with times of day", dates((day) => `2024/03/${day} 00:00:00`)],
  ["with a day written once", diary.replace("2024-03-03,Jepper", ",Jepper")],
  ["newest first", [header, ...rows.toReversed()].join("\n")],
  ["out of order", [header, ...rows.slice(3), ...rows.slice(0, 3)].join("\n")],
])("a log reads %s, and days pass between its rows", async (_, file) => {
  const desk = await company();
  await desk.log(file);
  // Fourteen days of two people's meals, and the drinks of day 14 count towards that day's.
  expect((await desk.parties())[0]).toMatchObject({ day: 15, supplies: { pounds: 1212.5, pints: 176 } });
  expect((await desk.sheet("maren-ashdown", 3)).hp).toBe(24);
  expect((await desk.sheet("maren-ashdown")).conditions).toContain("poisoned");
  await desk.do("undo");
  expect((await desk.parties())[0].day).toBe(1);
});

test("a workbook's dates are dates", async () => {
  const desk = await company();
  const date = { value: new Date(Date.UTC(2024, 2, 4)), format: "dd/mm/yyyy" };
  await desk.log(
    await writeWorkbook([
      ["Date", "Who", "Action", "Qty"],
      [date, "Jepper", "Damage", 5],
    ]).toBuffer(),
  );
  expect(await desk.sheet("jepper")).toMatchObject({ day: 4, hp: 15 });
});

test("a date that could be read two ways is asked about", async () => {
  const desk = await company();
  const file = `${HEADER}3/4/2024,Jepper,damage,1,`;
  expect(await desk.refusal("log", file)).toMatchObject({ row: 2, column: "Day", choice: { option: "dateOrder" } });
  await desk.log(file, { dateOrder: "day-first" });
  expect((await desk.sheet("jepper")).date).toContain("3 April 2024");
});

test.each([
  ["Jepper,eats,1/2 lb found", { type: "ate", pounds: 0.5, found: true }],
  ["Jepper,meal,1½", { type: "ate", pounds: 1.5 }],
  ["Jepper,drank,1 gallon of bad water", { type: "drank", pints: 8, quality: "bad" }],
  [
    "Jepper,ability damage,3 Strength permanent",
    { type: "ability-damaged", ability: "str", points: 3, permanent: true },
  ],
  ["Jepper,afflict,stunned for 2 hours", { type: "afflicted", condition: "stunned", hours: 2 }],
  ["Jepper,hit,1d6 + 2", { type: "damaged", hp: "1d6+2" }],
  ["Jepper,long rest,", { type: "rested", length: "long" }],
  ["Jepper,Damaged,4 hp secret", { type: "damaged", hp: 4, secret: true }],
  [',orders,"half food, no water, hot"', { type: "orders-set", food: "half", water: "none", weather: "hot" }],
  ["Maren and Jepper,leave,", { type: "left", character: "maren-ashdown" }],
  [",,,The bridge is out", { type: "noted", party: "party", text: "The bridge is out" }],
])("the row %j is understood", async (row, event) => {
  expect((await (await company("5e")).log(`${HEADER}1,${row}`)).events[0]).toMatchObject(event);
});

test.each([
  ["1,Jeper,eat,1,", 'Row 2, column Character: There is no character "Jeper". Did you mean "jepper"?'],
  ["1,,eat,1,", "Row 2, column Character: Say who"],
  ["1,Jepper,damge,1,", 'Row 2, column Action: There is no action "damge". Did you mean "damage"?'],
  ["1,Jepper,damage,,", "Row 2, column Amount: This damage lacks its hit points."],
  ["1,Jepper,damage,-3,", "Row 2, column Amount: Hit points must be at least 1"],
  ["1,Jepper,eat,2d6,", "Row 2, column Amount:"],
  ["1,Jepper,eat,2 gallons,", 'Row 2, column Amount: "2 gallons" is no amount for eat'],
  ["1,,stock,3 ropes,", 'There is no item "ropes"'],
  ["1,,stock,20 water,", 'Row 2, column Amount: "20 water" is no amount for stock'],
  ["1,,set supplies,20,", "say whether it is pounds or pints"],
  ["1,Jepper,not eat,,", "Row 2, column Action:"],
  ["1,Jepper,died,,\n2,Jepper,eat,,", "Row 3, column Action: Jepper is dead on day 2 (2 March 2024)."],
  ["45358,Jepper,eat,,", "Row 2, column Day: Day 45358 (7 May 2148) is over 1000 days after day 1"],
  ["30 February 2024,Jepper,eat,,", 'Row 2, column Day: "30 February 2024" is not a date'],
  ["2023-01-01,Jepper,eat,,", "is before the campaign's first day"],
  ["1,Jepper,roll,4,", "Row 2, column Action: A roll needs"],
])("the row %j is refused", async (row, message) => {
  expect((await (await company("5e")).refusal("log", HEADER + row)).message).toContain(message);
});

test("amounts are read as GMs count them, and items by their names", async () => {
  const desk = await company();
  const rows = [
    '1,,set supplies,"7 rations, 2 days of water, 6 torches and 2 flasks of oil",',
    "1,,buy,3 waterskins,",
    "1,,foraged,2 kg,",
    "1,,light,torch,",
    "1,,use,1 oil,",
  ];
  await desk.log(HEADER + rows.join("\n"));
  const [{ supplies, items, characters }] = await desk.parties();
  expect([supplies, items]).toEqual([
    { pounds: 11.409, pints: 16 * characters.length + 12 },
    { oil: 1, torch: 5 },
  ]);
  expect((await desk.refusal("log", HEADER + rows[0])).message).toContain("already brought in");
});

test("only the party of a row's character moves on", async () => {
  const desk = await company();
  await desk.log("Day,Party,Character,Action,Amount\n3,,Jepper,leave,\n5,Goats,Jepper,form party,\n9,,Jepper,damage,2");
  expect((await desk.parties()).map(({ id, day }) => [id, day])).toEqual([
    ["party", 3],
    ["goats", 9],
  ]);
  expect((await desk.refusal("log", `${HEADER}10,,note,,Rain`)).message).toContain("Say which party: party, goats");
});

test("where the table rolls, a die is a row below what called for it", async () => {
  const desk = await company({ preset: "adnd", tableDice: true });
  const poisoning = `${HEADER}1,Jepper,poison,2,\n`;
  expect((await desk.refusal("log", poisoning)).message).toMatch(/^Row 2.*Roll at the table.*the action roll/);
  const { events } = await desk.log(`${poisoning}1,Jepper,roll,3,`);
  expect(events[1]).toMatchObject({ type: "rolled", face: 3, source: "table" });
});

test.each([
  ["a blow", "1,Jepper,damage,40,\n1,everyone,damage,4,"],
  ["thirst, between two rows", "1,Jepper,orders,no water,\n20,everyone,damage,4,"],
])("everyone leaves out someone whom the rules killed by %s", async (_, rows) => {
  const { events } = await (await company("adnd")).log(HEADER + rows);
  expect(events.filter(({ type, hp }) => type === "damaged" && hp === 4)).toMatchObject([
    { character: "maren-ashdown" },
  ]);
});

test("a row past the day when the air runs out is refused", async () => {
  const { message } = await (await company()).refusal("log", `${HEADER}1,,seal,1000,\n4,,note,,Out at last`);
  expect(message).toContain("Row 3, column Day: Time stops for The Party on day 1");
});
