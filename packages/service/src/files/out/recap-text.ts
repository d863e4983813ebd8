import { listed } from "@waybread/core";
import type { Recap } from "@waybread/projections";
import { plainWithLinks as plain } from "./markdown.ts";

function section(heading: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [`### ${plain(heading)}`, ...lines] : [];
}

/** A note keeps its paragraphs. */
function quoted(text: string): string[] {
  const lines = text.split(/\r\n?|\n/).map(plain);
  return lines.filter(Boolean).map((line) => `> ${line}`);
}

function lineOf({ text, isNote, remark }: Recap["days"][number]["lines"][number]): string[] {
  const aside = remark?.trim() ? ` (*${plain(remark)}*)` : "";
  return isNote ? quoted(aside ? `${text} (${remark})` : text) : [`- ${plain(text)}${aside}`];
}

/** In Discord's Markdown, where nothing that a user typed can be markup or a mention. */
export function recapText({ number, title, party, gm, when, went, days, standing, left }: Recap): string {
  const names = went.map(({ name, player }) => `**${plain(name)}**${player ? ` (${plain(player)})` : ""}`);
  return [
    `## ${plain(title ? `Session ${number}: ${title}` : `Session ${number}`)}`,
    plain([party, when, gm && `GM ${gm}`].filter(Boolean).join(" · ")),
    ...(names.length > 0 ? [`Who went: ${listed(names)}`] : []),
    ...days.flatMap(({ heading, lines }) => section(heading, lines.flatMap(lineOf))),
    ...section("At the end", [
      ...standing.map(({ name, text }) => `- **${plain(name)}** ${plain(text)}`),
      ...left.map((text) => `- ${plain(text)}`),
    ]),
  ].join("\n");
}
