import { columnStats } from '#shared/numeric/column-stats';
import type { Matrix } from '#shared/numeric/matrix';
import type { DecimalMark } from '#shared/table/settings';
import { maxBelowCodes } from './below-codes';
import { castVote, noVotes } from './decimal-votes';
import { markerTest, numericMarkers } from './missing-markers';
import { countUnitSign, wordsIn, type Profile } from './profile';
import { isBracketed, isInfinity, readingsOf, unitSignOf } from './read-number';
import { addSighting, noSightings } from './sightings';
import { headerRows, isSummaryLabel, summaryRows, type Suspect } from './suspect-rows';
import { utf8Encoder } from './utf8';
import { SKIP, TEXT, walkRows, type RowFormat } from './walk-rows';

/**
 * Every cell as a number, or NaN. The matrix is a view that is valid until the next block is read.
 * Only the first pass over a file needs the profile, so it is made on demand.
 */
export function parseBlock(
  bytes: Uint8Array,
  format: RowFormat,
): { matrix: Matrix; profile: () => Profile } {
  const { columns, missingMarkers, headerSigns } = format;
  const markOf = (column: number) => format.decimalMarks[column] as DecimalMark;
  const isMarker = markerTest(missingMarkers);
  const seen = {
    words: new Map(),
    unitSigns: new Map(),
    markers: new Float64Array(columns),
    votes: noVotes(columns),
  };
  const infinite = noSightings();
  const bracketed = noSightings();
  const suspects: Record<'headers' | 'summaries', Suspect[]> = { headers: [], summaries: [] };

  function visit(row: number, column: number, typed: string, line: number): number {
    const text = typed.trim();
    if (text === '') return NaN;
    const readings = readingsOf(text);
    if (readings) castVote(seen.votes, column, readings);
    const value = readings ? readings[markOf(column)] : NaN;
    if (Number.isFinite(value)) {
      if (isBracketed(text)) addSighting(bracketed, line, text);
      const sign = unitSignOf(text);
      if (sign) countUnitSign(seen, column, sign);
      return value;
    }
    if (isMarker(text)) seen.markers[column]++;
    else if (Number.isNaN(value) && !isInfinity(text)) {
      addSighting(wordsIn(seen, column), line, text);
      if (text === headerSigns?.word) suspects.headers.push({ row, line, text });
      else if (isSummaryLabel(text)) suspects.summaries.push({ row, line, text });
    } else addSighting(infinite, line, text);
    return NaN;
  }

  const walk = walkRows(bytes, format, utf8Encoder.encode(format.decimalMarks), { visit });
  const matrix = { rows: walk.rows, columns, values: walk.values };
  const markerValues = {
    '.': numericMarkers(missingMarkers, '.'),
    ',': numericMarkers(missingMarkers, ','),
  };
  for (let column = 0; column < columns; column++) {
    const mark = markOf(column);
    for (const marker of markerValues[mark]) {
      seen.markers[column] += eraseValue(matrix, column, marker);
    }
    seen.votes.settled[mark][column] += walk.votes[2 * column];
    seen.votes.ambiguous[mark][column] += walk.votes[2 * column + 1];
  }

  function profile(): Profile {
    const numbers = columnStats(matrix);
    return {
      rows: walk.rows,
      lines: walk.lines,
      ...seen,
      numbers,
      maxBelowCodes: numbers.max.map((max, column) => maxBelowCodes(matrix, column, max)),
      countsFrom: new Float64Array(columns).map((_, column) => countsFrom(matrix, column)),
      oddities: {
        ...walk.oddities,
        infinite,
        bracketed,
        headers: headerRows(matrix, suspects.headers, headerSigns?.numbers),
        summaries: summaryRows(matrix, suspects.summaries),
      },
    };
  }
  return { matrix, profile };
}

function eraseValue({ columns, values }: Matrix, column: number, marker: number): number {
  let erased = 0;
  for (let at = column; at < values.length; at += columns) {
    if (values[at] !== marker) continue;
    values[at] = NaN;
    erased++;
  }
  return erased;
}

function countsFrom({ rows, columns, values }: Matrix, column: number): number {
  const first = values[column];
  for (let row = 1; row < rows; row++) {
    if (values[row * columns + column] !== first + row) return NaN;
  }
  return Number.isInteger(first) ? first : NaN;
}

export interface TextFilter {
  /** Only these rows of the block. */
  rows?: Set<number>;
  raggedAsEmpty?: boolean;
}

/** The text of some columns as typed, one array for each, indexed by row. Ragged rows may lack it. */
export function parseTexts(
  bytes: Uint8Array,
  format: RowFormat,
  columns: readonly number[],
  { rows, raggedAsEmpty }: TextFilter = {},
): (string | undefined)[][] {
  const modes = new Uint8Array(format.columns).fill(SKIP);
  const texts = new Array<string[]>(format.columns);
  for (const column of columns) {
    modes[column] = TEXT;
    texts[column] = [];
  }
  walkRows(bytes, format, modes, {
    wantsRow: rows && ((row) => rows.has(row)),
    wantsRagged: !raggedAsEmpty,
    visit(row, column, text) {
      texts[column][row] =
        format.valueLabels?.get(column)?.get(text) ?? (format.padsCells ? text.trimStart() : text);
      return NaN;
    },
  });
  return columns.map((column) => texts[column]);
}

/** The line of a row, from 0 at the start of its block. */
export function lineOfRow(bytes: Uint8Array, format: RowFormat, wanted: number): number {
  let found = 0;
  walkRows(bytes, format, new Uint8Array(format.columns).fill(TEXT, 0, 1), {
    wantsRow: (row) => row === wanted,
    wantsRagged: true,
    visit: (_row, _column, _text, line) => (found = line),
  });
  return found;
}
