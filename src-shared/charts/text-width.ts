export const FONT_SIZE = 11;
export const LINE_HEIGHT = 13;

/** In ems, a little above those of Inter and of Arial. No font is at hand where a report is made. */
const WIDTHS: [RegExp, number][] = [
  [/[\p{M}\p{Cf}]/u, 0],
  [/[ijlI.,:;'|!· ]/, 0.29],
  [/[frt()[\]/]/, 0.41],
  [/1/, 0.56],
  [/[mwMW%@…—]/, 0.95],
  [/[\p{Lu}&+=<>−]/u, 0.71],
  [/[\d\u0400-\u052f]/, 0.64],
  [/[\u1100-\u11ff\u2600-\u27bf\u2e80-\u{10ffff}]/u, 1.1],
];
const USUAL_WIDTH = 0.59;

const known = new Map<string, number>();

function widthOf(character: string): number {
  let width = known.get(character);
  if (width === undefined) {
    width = WIDTHS.find(([pattern]) => pattern.test(character))?.[1] ?? USUAL_WIDTH;
    known.set(character, width);
  }
  return width;
}

export function textWidth(text: string, size = FONT_SIZE): number {
  let width = 0;
  for (const character of text) width += widthOf(character);
  return width * size;
}

export function widest(texts: string[]): number {
  return texts.reduce((most, text) => Math.max(most, textWidth(text)), 0);
}

/** On one line, and cut in the middle, because long names often differ only at their ends. */
export function cutToFit(text: string, room: number): string {
  const line = text.replace(/\s+/g, ' ');
  if (textWidth(line) <= room) return line;
  const characters = [...line];
  const ems = room / FONT_SIZE - widthOf('…');
  const tail = takeUpTo([...characters].reverse(), ems / 3)
    .reverse()
    .join('');
  const head = takeUpTo(characters, ems - textWidth(tail, 1)).join('');
  return `${head.trimEnd()}…${tail.trimStart()}`;
}

/** For a phrase, whose opening words say the most. */
export function cutAtEnd(text: string, room: number, size = FONT_SIZE): string {
  if (textWidth(text, size) <= room) return text;
  const head = takeUpTo([...text], room / size - widthOf('…'));
  return `${head.join('').trimEnd()}…`;
}

/** Breaks a text into lines, between words where it can. */
export function wrap(text: string, room: number, size = FONT_SIZE): string[] {
  const lines = [''];
  // Chinese may break after any character, but punctuation stays with what it follows.
  for (const word of text.match(/\p{sc=Han}\p{P}*\s*|[^\s\p{sc=Han}]+\s*/gu) ?? []) {
    for (const piece of textWidth(word, size) > room ? word : [word]) {
      const longer = lines[lines.length - 1] + piece;
      if (textWidth(longer.trimEnd(), size) > room) lines.push(piece);
      else lines[lines.length - 1] = longer;
    }
  }
  return lines.map((line) => line.trim()).filter(Boolean);
}

function takeUpTo(characters: string[], ems: number): string[] {
  let used = 0;
  const end = characters.findIndex((character) => (used += widthOf(character)) > ems);
  return end < 0 ? characters : characters.slice(0, end);
}
