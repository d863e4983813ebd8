export const MESSAGE_LENGTH = 2_000;

/** Where to cut, the best first: before a heading, or after a line, a sentence or a word. */
const BREAKS: readonly RegExp[] = [/\n(?=#)/g, /\n/g, /(?<=[.!?]) /g, / /g];

function cutIn(text: string): number {
  const head = text.slice(0, MESSAGE_LENGTH + 1);
  for (const pattern of BREAKS) {
    // A heading stays with what it heads.
    const cut = [...head.matchAll(pattern)].findLast(({ index }) => !/(?:^|\n)#.*$/.test(head.slice(0, index)));
    if (cut && cut.index >= MESSAGE_LENGTH / 2) return cut.index;
  }
  // Not inside a character, nor between a backslash and what it escapes.
  const whole = [...new Intl.Segmenter().segment(head)].at(-1)?.index || MESSAGE_LENGTH;
  return whole - ((/\\+$/.exec(head.slice(0, whole))?.[0].length ?? 0) % 2);
}

/** Text in pieces that each fit one Discord message. Only white space is lost, at the cuts. */
export function inMessages(text: string): string[] {
  const messages: string[] = [];
  let rest = text.trim();
  while (rest !== "") {
    const cut = rest.length > MESSAGE_LENGTH ? cutIn(rest) : rest.length;
    messages.push(rest.slice(0, cut).trimEnd());
    rest = rest.slice(cut).trimStart();
  }
  return messages;
}
