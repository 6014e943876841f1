/** How often something was seen in a file, with the first few places, for a note to name. */
export interface Sightings {
  count: number;
  first: { line: number; text: string }[];
}

const PLACES_KEPT = 5;
const LONGEST_EXCERPT = 40;

export function noSightings(): Sightings {
  return { count: 0, first: [] };
}

export function addSighting(sightings: Sightings, line: number, text = ''): void {
  sightings.count++;
  if (sightings.first.length < PLACES_KEPT) sightings.first.push({ line, text: excerpt(text) });
}

/** Adds those of a later block, whose lines count from `firstLine`. */
export function mergeSightings(total: Sightings, part: Sightings, firstLine: number): void {
  total.count += part.count;
  for (const { line, text } of part.first.slice(0, PLACES_KEPT - total.first.length)) {
    total.first.push({ line: line + firstLine, text });
  }
}

export function excerpt(text: string): string {
  const start = text.slice(0, LONGEST_EXCERPT).replace(/[\s\p{Cc}]+/gu, ' ');
  return text.length > LONGEST_EXCERPT ? `${start}…` : start;
}
