// What a suggestion says that it will enter: for whom, which way, in what unit, and whether in secret.
import {
  amountText,
  dayText,
  type Field,
  type Interpretation,
  isMetric,
  legText,
  listed,
  readLegs,
  signed,
  signedText,
} from "@waybread/core";
import { livingMembers, nameIn, type OpenCampaign } from "../../campaign/open-campaign.ts";
import type { OfferedCommand } from "../../commands/offered/offered-commands.ts";
import { amount } from "../../parts/wording.ts";

const MOST_NAMED = 3;

function optionTitle({ options }: Field, value: unknown): string {
  return options.find((option) => option.value === value)?.title ?? `${value}`;
}

/** "take away 5 lb of food", for a field that can go either way. */
function withDirection({ least = 0 }: Field, text: string): string {
  return least < 0 ? text.replace(/^([−-])?/, (minus) => (minus ? "take away " : "add ")) : text;
}

function fieldText(field: Field, value: unknown, { campaign, today }: OpenCampaign): string {
  const { name, kind, provision, least = 0 } = field;
  const title = field.title.replace(/\b\p{Lu}(?=\p{Ll})/gu, (first) => first.toLowerCase());
  if (value === null) return `stop counting ${provision}`;
  if (field.isDuration) return `${title.replace(/^or /, "")} ${value}`;
  if (provision) {
    const measure =
      typeof value === "number"
        ? amountText(value, provision, { ...campaign.rules, units: "pounds-and-pints" })
        : value;
    return withDirection(field, `${title.startsWith("room") ? "room for " : ""}${measure} of ${provision}`);
  }
  switch (kind) {
    case "day":
      return `on ${dayText(campaign.calendar, Number(value), today)}`;
    case "flag":
      return value ? title : `${title}: no`;
    case "legs":
      return listed((readLegs(`${value}`, isMetric(campaign.rules)) ?? []).map((leg) => legText(leg, campaign.rules)));
    case "named":
      return optionTitle(field, value);
    case "choice":
      return `${title} ${optionTitle(field, value).replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLowerCase())}`;
    case "counts":
      return listed(
        Object.entries(Object(value)).map(([id, count]) =>
          field.holds === "meter"
            ? `${optionTitle(field, id)} ${signedText(count as number)}`
            : withDirection(field, `${count} ${optionTitle(field, id).toLowerCase()}`),
        ),
      );
    case "text":
      return `“${value}”`;
    default:
      if (field.takesDice && !/s\b/.test(title)) return title === "dice" ? `${value}` : `${value} ${title}`;
      if (least < 0 && typeof value === "number") return `${title} ${signed(value)}`;
      if (!/s\b|feet/.test(title) || name === "level") return `${title} ${value}`;
      return `${typeof value === "number" ? amount(value) : value} ${value === 1 ? title.replace(/s\b/, "") : title}`;
  }
}

function whoText({ accepts }: OfferedCommand, characters: readonly string[], openCampaign: OpenCampaign): string {
  const { everyone, parties, party } = openCampaign;
  const names = (ids: readonly string[]): string => listed(ids.map((id) => nameIn(everyone, id)));
  if (characters.length === 0) return accepts.has("party") && parties.length > 1 ? (party?.name ?? "") : "";
  if (characters.length <= MOST_NAMED) return names(characters);
  const living = livingMembers(openCampaign).map(({ id }) => id);
  const spared = living.filter((id) => !characters.includes(id));
  if (spared.length > MOST_NAMED || characters.some((id) => !living.includes(id))) return names(characters);
  return spared.length > 0 ? `Everyone but ${names(spared)}` : "Everyone";
}

export function topLine(
  { command, values }: Interpretation<OfferedCommand>,
  characters: readonly string[],
  openCampaign: OpenCampaign,
): string {
  const { button, fields } = command;
  // A button that settles fields goes by its own name: "End day".
  const pressed = Object.entries(button?.values ?? {}).filter(([, value]) => value !== undefined);
  const isButton = pressed.length > 0 && pressed.every(([name, value]) => values[name] === value);
  const told = fields.filter(
    ({ name }) => values[name] !== undefined && !(isButton && pressed.some(([each]) => each === name)),
  );
  const isBackdated = values.day && !fields.some(({ name }) => name === "day");
  const who = whoText(command, characters, openCampaign);
  return [
    `${who && `${who}: `}${isButton ? button?.text : command.title}`,
    ...told.map((field) => fieldText(field, values[field.name], openCampaign)),
    ...(values.note ? [`reason “${values.note}”`] : []),
    ...(isBackdated ? [`on ${dayText(openCampaign.campaign.calendar, Number(values.day), openCampaign.today)}`] : []),
  ].join(", ");
}
