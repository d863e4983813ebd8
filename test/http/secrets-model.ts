// What players may read, worked out from the commands alone and with none of the product's code.

/** An event: a version of something that can be secret, a reveal, a hide or an undo. */
export interface Line {
  undos: Line[];
  /** Text that is found nowhere else. */
  marker?: string;
  id?: string;
  amendments?: Line[];
  hides?: boolean;
}

/** Something that can be secret. It has a line on each day that it has been moved to. */
export interface Fact {
  /** The field that holds its marker. */
  field: string;
  isCure: boolean;
  enteredSecret: boolean;
  placings: Line[];
  disclosures: Line[];
}

export const stands = (line: Line): boolean => !line.undos.some(stands);

export const isSecret = (fact: Fact): boolean => fact.disclosures.findLast(stands)?.hides ?? fact.enteredSecret;

/** How it now reads: nothing if it is undone. */
export function currentMarkers(fact: Fact): string[] {
  return fact.placings.filter(stands).map((line) => (line.amendments.findLast(stands) ?? line).marker);
}

export function openMarkers(facts: Fact[]): string[] {
  return facts.filter((fact) => !isSecret(fact)).flatMap(currentMarkers);
}
