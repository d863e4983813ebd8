import { dateText, PRESETS, rulesSchema } from "@waybread/core";
import type { CampaignView } from "@waybread/projections";
import { kebab } from "../help.ts";
import { table } from "../table.ts";

export function rulesLines({ name, rules, calendar }: CampaignView): string[] {
  const { preset, ...settings } = rules;
  const rows = (Object.keys(settings) as (keyof typeof settings)[]).map((setting) => {
    const value = settings[setting];
    const option = typeof value === "boolean" ? `${value ? "" : "no-"}${kebab(setting)}` : `${kebab(setting)} ${value}`;
    const isUsual = value === PRESETS[preset].rules[setting];
    return [rulesSchema.shape[setting].meta()?.title, `--${option}`, isUsual ? null : "house rule"];
  });
  return [
    `${name}: ${PRESETS[preset].title}`,
    ...(calendar ? [`Day 1 is ${dateText(calendar, 1)}.`] : []),
    "",
    ...table(rows),
  ];
}
