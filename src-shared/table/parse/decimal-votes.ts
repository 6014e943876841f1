import type { DecimalMark } from '#shared/table/settings';
import type { Readings } from './read-number';

/**
 * What the numbers of each column say about its decimal mark, by the mark that they point to.
 * `1,5` and `1.234,5` settle it for the comma. `1,234` is ambiguous, and is counted by its comma.
 */
export type DecimalVotes = Record<'settled' | 'ambiguous', Record<DecimalMark, Float64Array>>;

export const otherMark = (mark: DecimalMark): DecimalMark => (mark === '.' ? ',' : '.');

/** Under this mark or, where it is no number so, under the other. */
export const eitherReading = (readings: Readings, mark: DecimalMark): number =>
  readings[Number.isNaN(readings[mark]) ? otherMark(mark) : mark];

export function noVotes(columns: number): DecimalVotes {
  const counters = () => ({ '.': new Float64Array(columns), ',': new Float64Array(columns) });
  return { settled: counters(), ambiguous: counters() };
}

export function castVote(votes: DecimalVotes, column: number, readings: Readings): void {
  const { '.': point, ',': comma } = readings;
  if (Number.isNaN(comma)) votes.settled['.'][column]++;
  else if (Number.isNaN(point)) votes.settled[','][column]++;
  else if (point !== comma)
    votes.ambiguous[Math.abs(point) < Math.abs(comma) ? '.' : ','][column]++;
}

/** The mark that a column's own numbers settle on, if they do. */
export function settledMark({ settled }: DecimalVotes, column: number): DecimalMark | undefined {
  const lead = settled['.'][column] - settled[','][column];
  if (lead !== 0) return lead > 0 ? '.' : ',';
  return undefined;
}

/** The mark that most of these columns settle on, if any does. */
export function commonMark(votes: DecimalVotes, columns: number[]): DecimalMark | undefined {
  const marks = columns.map((column) => settledMark(votes, column)).filter(Boolean);
  if (marks.length === 0) return undefined;
  return marks.filter((mark) => mark === ',').length > marks.length / 2 ? ',' : '.';
}

/** Where nothing settles it: files with semicolons come from places that write decimal commas. */
export function likelyMark({ ambiguous }: DecimalVotes, delimiter: string): DecimalMark {
  return delimiter === ';' && ambiguous[','].some((count) => count > 0) ? ',' : '.';
}
