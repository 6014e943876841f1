import { columnStats } from '#shared/numeric/column-stats';
import type { Matrix } from '#shared/numeric/matrix';
import type { DecimalMark } from '#shared/table/settings';
import { maxBelowCodes, minAboveCodes } from './below-codes';
import { isBelowUnknownLimit, limitIn } from './below-limit';
import { codeFinder, wordKey } from './cell-rules';
import { castVote, eitherReading } from './decimal-votes';
import { markerTest, numericMarkers } from './missing-markers';
import {
  countIn,
  MOST_TALLIED_COLUMNS,
  noCellsSeen,
  tally,
  wordsIn,
  type Profile,
} from './profile';
import { readingsWith, signWith } from './quantity';
import { isBracketed, isInfinity } from './read-number';
import { addSighting, noSightings } from './sightings';
import { headerRows, isSummaryLabel, summaryRows, type Suspect } from './suspect-rows';
import { utf8Encoder } from './utf8';
import { SKIP, TEXT, type RowFormat } from './walk-rows';
import { walkAny, type Rows } from './walk-typed';

/**
 * Every cell as a number, or NaN. The matrix is a view that is valid until the next block is read.
 * Only the first pass over a file needs the profile, so it is made on demand.
 */
export function parseBlock(
  source: Rows,
  format: RowFormat,
): { matrix: Matrix; profile: () => Profile } {
  const { columns, missingMarkers, headerSigns, belowLimit, units } = format;
  const markOf = (column: number) => format.decimalMarks[column] as DecimalMark;
  const isMarker = markerTest(missingMarkers);
  const codeOf = codeFinder(format.readAs);
  const chosenMarkers = new Set(missingMarkers.map(wordKey));
  const seen = noCellsSeen(columns);
  const infinite = noSightings();
  const bracketed = noSightings();
  const suspects: Record<'headers' | 'summaries', Suspect[]> = { headers: [], summaries: [] };

  /** The limit that a cell lies below, which is 0 where it does not say. */
  function limitOf(column: number, text: string): number | undefined {
    const written = limitIn(text);
    if (written === undefined && !isBelowUnknownLimit(text)) return undefined;
    if (chosenMarkers.has(wordKey(text))) return undefined;
    if (written === undefined) return 0;
    const readings = readingsWith(units?.[column], written);
    const limit = readings ? eitherReading(readings, markOf(column)) : NaN;
    return limit > 0 && Number.isFinite(limit) ? limit : undefined;
  }

  function visit(row: number, column: number, typed: string, line: number): number {
    const text = typed.trim();
    if (text === '') return NaN;
    const unit = units?.[column];
    const readings = readingsWith(unit, text);
    if (readings) castVote(seen.votes, column, readings);
    const value = readings ? readings[markOf(column)] : NaN;
    if (Number.isFinite(value)) {
      if (isBracketed(text)) addSighting(bracketed, line, text);
      const sign = signWith(unit, text);
      if (sign) countIn(seen.unitSigns, column, sign);
      return value;
    }
    tally(seen.tallies, column, text);
    const code = readings ? undefined : codeOf(text);
    if (code !== undefined) {
      seen.coded[column]++;
      return code;
    }
    const limit = limitOf(column, text);
    if (limit !== undefined) (limit > 0 ? seen.withLimit : seen.withoutLimit)[column]++;
    if (limit && belowLimit === 'half') return limit / 2;

    if (isMarker(text) || (belowLimit && limit !== undefined)) seen.markers[column]++;
    else if (Number.isNaN(value) && !isInfinity(text)) {
      addSighting(wordsIn(seen, column), line, text);
      if (text === headerSigns?.word) suspects.headers.push({ row, line, text });
      else if (isSummaryLabel(text)) suspects.summaries.push({ row, line, text });
    } else addSighting(infinite, line, text);
    return NaN;
  }

  const walk = walkAny(source, format, utf8Encoder.encode(format.decimalMarks), { visit });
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
    const codes: Profile['codes'] = new Map();
    const counter = (column: number) => (code: number) => {
      if (column < MOST_TALLIED_COLUMNS) countIn(codes, column, code);
    };
    return {
      rows: walk.rows,
      lines: walk.lines,
      ...seen,
      numbers,
      maxBelowCodes: numbers.max.map((max, column) =>
        maxBelowCodes(matrix, column, max, counter(column)),
      ),
      minAboveCodes: numbers.min.map((min, column) =>
        minAboveCodes(matrix, column, { min, max: numbers.max[column] }, counter(column)),
      ),
      codes,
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
  source: Rows,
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
  walkAny(source, format, modes, {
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
export function lineOfRow(source: Rows, format: RowFormat, wanted: number): number {
  let found = 0;
  walkAny(source, format, new Uint8Array(format.columns).fill(TEXT, 0, 1), {
    wantsRow: (row) => row === wanted,
    wantsRagged: true,
    visit: (_row, _column, _text, line) => (found = line),
  });
  return found;
}
