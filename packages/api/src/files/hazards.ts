// A file of hazards, to share between campaigns: `{hazards: [definition…]}`, as YAML or JSON.
import { type Hazard, hazardSchema, hazardSummary } from "@waybread/core";
import { hazardCalled, hazards, ownHazards, parsed, refuse, type Viewpoint } from "@waybread/projections";
import { dequal } from "dequal/lite";
import { dump } from "js-yaml";
import { type OpenFile, readEach } from "./contents.ts";
import { at, type FilePlace, quoted, unreadable } from "./fault.ts";
import { looksLikeJson, parsedJson } from "./formats/json.ts";
import { parsedYaml } from "./formats/yaml.ts";
import { type Commands, type Plan, refuseTooManyCommands } from "./plan.ts";
import type { HazardFormat } from "./queries.ts";

const NOT_HAZARDS = "There are no hazards in this. Give a YAML or JSON file of them, each with its stages.";

/** One hazard, a list of them, or that list under `hazards`. */
function definitionsIn(file: OpenFile, { findings }: Plan): unknown[] {
  if (!("text" in file)) unreadable(NOT_HAZARDS);
  const isJson = looksLikeJson(file.text);
  findings.formats.add(isJson ? "JSON" : "YAML");
  const documents = isJson ? [parsedJson(file.text)] : parsedYaml(file.text);
  const found = documents.flatMap((document) => Object(document).hazards ?? document ?? []);
  return found.some((each) => "stages" in Object(each)) ? found : unreadable(NOT_HAZARDS);
}

function placeOf(definition: unknown, index: number, file: OpenFile): FilePlace {
  const { name } = Object(definition);
  return { label: typeof name === "string" ? quoted(name) : `Hazard ${index + 1}`, file: file.label };
}

/** Defines each hazard in the files, unless the campaign already has it just so. */
export function* hazardCommands(plan: Plan, files: readonly OpenFile[]): Commands {
  const { findings } = plan;
  const known = new Map(hazards(plan.view).map((hazard) => [hazard.id, hazard]));
  const found = readEach(files, (file) =>
    definitionsIn(file, plan).map((definition, index) => ({ definition, place: placeOf(definition, index, file) })),
  );
  refuseTooManyCommands(found.length);
  findings.rows = found.length;
  const seen = new Set<string>();
  for (const { definition, place } of found) {
    const hazard = at(place, () => parsed(hazardSchema, definition));
    if (seen.has(hazard.id)) at(place, () => unreadable(`An earlier hazard has the id "${hazard.id}" too.`));
    seen.add(hazard.id);
    if (dequal(hazard, known.get(hazard.id))) {
      findings.ignored.add("Already here", hazard.name);
      continue;
    }
    const replaced = known.get(hazard.id);
    if (replaced) findings.assumed.add("It takes the place of the one with its id", replaced.name);
    findings.assumed.add(`${hazard.name}: ${hazardSummary(hazard).slice(0, -1)}`);
    yield plan.command(place, { type: "define-hazard", hazard });
  }
  if (plan.places.length === 0) unreadable("The campaign already has every hazard in this, just as it is there.");
}

/** The hazard that is named, or else all of the campaign's own. */
export function hazardsFile(view: Viewpoint, format: HazardFormat, named: string | undefined): string {
  const chosen: Hazard[] = named === undefined ? ownHazards(view) : [hazardCalled(view, named)];
  if (chosen.length === 0) refuse("This campaign has no hazards of its own. Name one from its game's list.");
  const file = { hazards: chosen };
  return format === "json" ? `${JSON.stringify(file, null, 2)}\n` : dump(file, { noRefs: true, flowLevel: 5 });
}
