import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first of these programs that is installed. */
export function onPath(...names: string[]): string | undefined {
  const places = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => places.map((place) => join(place, name))).find(existsSync);
}
