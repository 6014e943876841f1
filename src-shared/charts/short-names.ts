import { grouped } from '#shared/numeric/grouped';
import { cutAtEnd, cutToFit, textWidth, widest } from './text-width';

/** In less room than this, the part in which names differ could not be read. */
const LEAST_ROOM = 30;
/** A number or a short word is shown whole, even if only a part of it differs. */
const LAST_WORD = /(?<![\p{L}\p{N}])[\p{L}\p{N}]{1,10}$|\d{1,6}$/u;
const FIRST_WORD = /^[\p{L}\p{N}]{1,10}(?![\p{L}\p{N}])|^\d{1,6}/u;

/** Cuts any of these names to fit, so that no two different ones read the same. */
export function shortNames(names: Iterable<string>, room: number, cut = cutToFit) {
  const all = [...names];
  const mayClash = all.some((name) => cut(name, room) !== name);
  const texts = new Map(mayClash ? all.map((name) => [name, cut(name, room)]) : []);
  for (const alike of room < LEAST_ROOM ? [] : clashesIn(texts)) {
    const apart = byTheirDifference(alike, room);
    if (widest(apart) <= room + 0.001) apart.forEach((text, i) => texts.set(alike[i], text));
  }
  const taken = new Set(texts.values());
  for (const alike of clashesIn(texts)) {
    let number = 0;
    for (const name of alike) {
      let text;
      do text = `${cut(name, room - textWidth(` #${++number}`))} #${number}`;
      while (taken.has(text));
      taken.add(text);
      texts.set(name, text);
    }
  }
  return (name: string): string => texts.get(name) ?? cut(name, room);
}

function clashesIn(texts: Map<string, string>): string[][] {
  const byText = grouped(texts.keys(), (name) => texts.get(name));
  return [...byText.values()].filter((names) => names.length > 1);
}

/** The stretch in which the names differ gets its room first, and what they share gets the rest. */
function byTheirDifference(names: string[], room: number): string[] {
  const lines = names.map((name) => name.replace(/\s+/g, ' '));
  const head = sharedStart(lines.map((line) => [...line]))
    .join('')
    .replace(LAST_WORD, '');
  const rests = lines.map((line) => line.slice(head.length));
  const tail = sharedStart(rests.map((rest) => [...rest].reverse()))
    .reverse()
    .join('')
    .replace(FIRST_WORD, '');
  const cores = rests.map((rest) => rest.slice(0, rest.length - tail.length));
  const dots = textWidth('…');
  const spare = room - widest(cores);
  if (spare < 2 * dots) {
    if (!head && !tail) return lines;
    const lead = head && room > 3 * LEAST_ROOM ? '…' : '';
    return cores.map(shortNames(cores, room - textWidth(lead))).map((core) => lead + core);
  }
  const before = cutAtEnd(head, tail ? Math.min(spare * 0.7, spare - dots) : spare);
  const after = cutAtEnd(tail, spare - textWidth(before));
  return cores.map((core) => before + core + after);
}

function sharedStart([first, ...others]: string[][]): string[] {
  const end = first.findIndex((character, i) => others.some((other) => other[i] !== character));
  return end < 0 ? first : first.slice(0, end);
}
