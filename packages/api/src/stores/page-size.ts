/** A page of entries ends once it holds this much text, so that a long stream is never in memory twice. */
export const pageCharacters: number = 256 * 1024;
