// A GM's own definitions, to share between campaigns: `{hazards: […], rollTables: […]}`, as YAML or JSON.

import { capitalized, type DefinitionKind, type Named, namesOfKind, RULEBOOK } from "@waybread/core";
import { parsed } from "@waybread/projections";
import { type OpenFile, readEach } from "../contents.ts";
import { at, type FilePlace, quoted, unreadable } from "../fault.ts";
import { inAnyCase } from "../formats/any-case.ts";
import { looksLikeJson, parsedJson } from "../formats/json.ts";
import { parsedYaml } from "../formats/yaml.ts";
import { refuseTooManyCommands } from "../plan.ts";
import type { ReadContext } from "../read-context.ts";
import { rollTablesIn } from "../roll-tables/read.ts";

export interface ImportedDefinition {
  readonly type: string;
  readonly thing: Named;
  readonly place: FilePlace;
}

type Found = [kind: DefinitionKind, definition: unknown];

/** Every list that the file names. With none, it is one of the kind that was asked for, or a list of them. */
function definitionsIn(file: OpenFile, context: ReadContext): Found[] {
  const { findings, query } = context;
  const asked = RULEBOOK.definitions.find(({ type }) => namesOfKind(type).path === query.kind);
  const others = asked?.type === "roll-table" && rollTablesIn(context, file);
  if (others) return others.map((each) => [asked, each]);
  const none = `There are no ${query.kind.replace("-", " ")} in this. Give a YAML or JSON file of them.`;
  if (!("text" in file)) unreadable(none);
  const isJson = looksLikeJson(file.text);
  findings.formats.add(isJson ? "JSON" : "YAML");
  const found = (isJson ? [parsedJson(file.text)] : parsedYaml(file.text)).flatMap((document) => {
    const listed = RULEBOOK.definitions.flatMap((kind) =>
      [Object(document)[namesOfKind(kind.type).key] ?? []].flat().map((each): Found => [kind, each]),
    );
    return listed.length > 0 || !asked ? listed : [document ?? []].flat().map((each): Found => [asked, each]);
  });
  return found.some(([, each]) => "id" in Object(each) || "name" in Object(each)) ? found : unreadable(none);
}

export function readDefinitions(context: ReadContext, files: readonly OpenFile[]): ImportedDefinition[] {
  const found = readEach(files, (file) => definitionsIn(file, context).map((each, index) => ({ each, index, file })));
  if (found.length === 0) unreadable("There is no roll table in this. Give each row its numbers, as in 1-3 Mist.");
  refuseTooManyCommands(found.length);
  context.findings.rows = found.length;
  const seen = new Set<string>();
  return found.map(({ each, index, file }) => {
    const [{ type, noun, schema }, definition] = each;
    const { name } = Object(definition);
    const label = typeof name === "string" ? quoted(name) : `${capitalized(noun)} ${index + 1}`;
    const place = { label, file: file.label };
    const thing = at(place, () => parsed(schema, inAnyCase(schema, definition)));
    const key = `${type} ${thing.id}`;
    if (seen.has(key)) at(place, () => unreadable(`An earlier ${noun} has the id "${thing.id}" too.`));
    seen.add(key);
    return { type, thing, place };
  });
}
