import { castVote, commonMark, likelyMark, noVotes } from '#shared/table/parse/decimal-votes';
import { readingsOf } from '#shared/table/parse/read-number';
import type { RecordSyntax } from '#shared/table/parse/records';
import type { RowFormat } from '#shared/table/parse/walk-rows';
import type { DecimalMark, ReadingOptions } from '#shared/table/settings';
import { isIdentifierName } from './columns/identifier';
import { findUnits } from './columns/units';
import type { Layout } from './evidence/layout';
import type { SampleRow } from './evidence/sample';

type FirstLook = Pick<Layout, 'names' | 'hasRowNames' | 'firstRows' | 'numeric'>;

export function rowFormatOf(
  look: FirstLook,
  header: SampleRow | null,
  syntax: RecordSyntax,
  options: ReadingOptions,
): RowFormat {
  const { names, hasRowNames, firstRows, numeric } = look;
  const isLabel = (name: string, column: number) =>
    numeric[column]
      ? column === 0 && isIdentifierName(name)
      : firstRows.some((row) => row.kinds[column] === 'word');
  const word = header?.cells[header.kinds.indexOf('word')]?.trim();
  return {
    ...syntax,
    columns: names.length,
    decimalMarks: (options.decimal ?? firstDecimalGuess(look, syntax)).repeat(names.length),
    missingMarkers: options.missingMarkers ?? [],
    readAs: options.readAs,
    belowLimit: options.belowLimit,
    units: findUnits(firstRows, names.length),
    // Without a label, its position is all that ties a score to its row.
    keepsEmptyRows: !hasRowNames && !names.some(isLabel),
    padsCells: numeric.includes(true, 1) && firstRows.every(isPadded),
    headerSigns:
      header && word && numeric.includes(true) ? { word, numbers: header.numbers } : undefined,
  };
}

/** Only a start: the whole file decides. A right first guess saves reading it twice. */
function firstDecimalGuess(
  { firstRows, numeric }: FirstLook,
  { delimiter }: RecordSyntax,
): DecimalMark {
  const columns = [...numeric.keys()].filter((column) => numeric[column]).slice(0, 20);
  const votes = noVotes(columns.length);
  for (const { cells } of firstRows.slice(0, 10)) {
    columns.forEach((column, index) => {
      const readings = readingsOf(cells[column].trim());
      if (readings) castVote(votes, index, readings);
    });
  }
  return commonMark(votes, [...columns.keys()]) ?? likelyMark(votes, delimiter);
}

/** A quoted cell has lost its padding already, so the numbers tell. */
function isPadded({ cells, kinds }: SampleRow): boolean {
  return cells.every(
    (cell, column) => column === 0 || kinds[column] !== 'number' || cell.startsWith(' '),
  );
}
