import { PRESETS, RULEBOOK, type Rules, shapeOf, variant } from "@waybread/core";

const code = (value: unknown): string => `\`${value}\``;

/** The value that most games have, then the games that differ. */
function valuesOf(name: keyof Rules): string {
  const games = new Map<unknown, string[]>();
  for (const [game, { rules }] of Object.entries(PRESETS))
    games.set(rules[name], [...(games.get(rules[name]) ?? []), game]);
  const byUse = [...games].sort(([, one], [, other]) => other.length - one.length);
  return byUse.map(([value, some], place) => code(value) + (place > 0 ? ` in ${some.join(", ")}` : "")).join("; ");
}

/** Every setting, as a Markdown table. */
export function settingsTable(): string {
  const rows = Object.entries(RULEBOOK.settings).map(([name, { schema }]) => {
    const shape = shapeOf(schema);
    const choices = variant(shape, "choice")?.choices.map((choice) => {
      const title = RULEBOOK.systems[name]?.[choice]?.title;
      return code(choice) + (title ? `: ${title}` : "");
    });
    const number = variant(shape, "number");
    const allowed = choices?.join("; ") ?? (number ? `${number.least} to ${number.most}` : "`true` or `false`");
    return [code(name), shape.title, allowed, valuesOf(name as keyof Rules)];
  });
  const heading = ["Setting", "On the page", "Can be", "Starts as"];
  return [heading, heading.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |\n`).join("");
}
