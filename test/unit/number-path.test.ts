import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { parseBlock, parseTexts } from '#shared/table/parse/parse-block';
import { findRecordEnd } from '#shared/table/parse/records';
import { csvFormatOf, writeRows } from '#shared/table/write/write-csv';
import { cutBlocks } from '#engine/io/read/cut-blocks';
import { memorySource } from '#engine/runtime/blocks/byte-source';

const formatOf = (columns, delimiter = ',', mark = '.') => ({
  columns,
  delimiter,
  decimalMarks: mark.repeat(columns),
  missingMarkers: [],
  countsRows: false,
  keepsEmptyRows: true,
  padsCells: false,
});

const digits = (minLength, maxLength) =>
  fc.string({ unit: fc.constantFrom(...'0123456789'), minLength, maxLength, size: 'max' });
const finite = fc.double({ noNaN: true, noDefaultInfinity: true });
const numberText = fc.oneof(
  finite.map(String),
  fc.integer().map(String),
  fc.tuple(fc.integer(), fc.integer({ min: 1 })).map(([a, b]) => String(a / b)),
  fc
    .tuple(fc.constantFrom('', '-'), digits(0, 12), digits(1, 22))
    .map(([sign, whole, part]) => `${sign}${whole}.${part}`),
  fc
    .tuple(digits(1, 20), fc.constantFrom('e', 'E'), fc.integer({ min: -40, max: 40 }))
    .map((parts) => parts.join('')),
);
const wordText = fc
  .string({ unit: fc.constantFrom(...'ab é水",;\t|\n\r😀'), maxLength: 6 })
  .map((text) => `w${text}`);

function parsedColumn(texts) {
  return [...parseBlock(Buffer.from(texts.join('\n')), formatOf(1)).matrix.values];
}

test('numbers are read bit for bit as Number reads them', () => {
  fc.assert(
    fc.property(fc.array(numberText, { minLength: 500, maxLength: 500 }), (texts) => {
      expect(parsedColumn(texts)).toEqual(texts.map(Number));
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('so are numbers on and beside a tie between two doubles', () => {
  const ties = [2n ** 53n + 1n, 2n ** 53n + 3n, 2n ** 60n + 128n, 2n ** 63n + 1024n];
  const texts = ties
    .flatMap((tie) => [tie - 1n, tie, tie + 1n].map(String))
    .concat(
      '4503599627370496.5',
      '4503599627370497.5',
      '4503599627370496.501',
      '1125899906842624.125',
      '-0',
      '-0.0',
      '1e23',
      '5e-324',
      '18446744073709551616',
    );
  expect(parsedColumn(texts)).toEqual(texts.map(Number));
});

test('blocks are cut between records, whatever quotes people have typed', () => {
  const pieces = ['"', '""', ',', ' ', '\n', '\r', '\r\n', 'a', '5" x', ',"b,\n",', '"Big" Joe'];
  const texts = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(texts, fc.integer({ min: 2, max: 30 }), (text, size) => {
      const bytes = Buffer.from(text);
      const starts = [];
      for (let at = 0; at >= 0 && at < bytes.length; at = findRecordEnd(bytes, at, 44))
        starts.push(at);
      const cuts = [...cutBlocks(memorySource([bytes]), 0, formatOf(2, ',', '.'), size)];
      expect(starts).toEqual(expect.arrayContaining(cuts.map(({ start }) => start)));
    }),
    { seed: 3, numRuns: 2000 },
  );
});

test('cells equal papaparse’s wherever the blocks are cut, inside quoted line breaks too', () => {
  const tables = fc.integer({ min: 2, max: 5 }).chain((columns) =>
    fc.array(
      fc.array(fc.oneof(numberText, wordText, fc.constant('')), {
        minLength: columns,
        maxLength: columns,
      }),
      { minLength: 1, maxLength: 30, size: 'max' },
    ),
  );
  const forms = fc.record({
    delimiter: fc.constantFrom(',', ';', '\t', '|'),
    mark: fc.constantFrom('.', ','),
    newline: fc.constantFrom('\n', '\r\n', '\r'),
    quotes: fc.boolean(),
    size: fc.integer({ min: 2, max: 200 }),
  });
  fc.assert(
    fc.property(tables, forms, (rows, { delimiter, mark, newline, quotes, size }) => {
      const text = Papa.unparse(
        rows.map((row) => row.map((cell) => cell.replace('.', mark))),
        { delimiter, newline, quotes },
      );
      const expected = Papa.parse(text, { delimiter, newline }).data;
      const format = formatOf(rows[0].length, delimiter, mark);
      const [cells, values] = [[], []];
      for (const { bytes } of cutBlocks(memorySource([Buffer.from(text)]), 0, format, size)) {
        const { matrix } = parseBlock(bytes, format);
        values.push(...matrix.values);
        const columns = parseTexts(bytes, format, [...rows[0].keys()]);
        for (let row = 0; row < matrix.rows; row++)
          cells.push(columns.map((column) => column[row]));
        // Cells that are not wanted are leapt over.
        columns.forEach((texts, at) => expect(parseTexts(bytes, format, [at])).toEqual([texts]));
      }
      expect(cells).toEqual(expected);
      expect(values).toEqual(
        expected.flat().map((cell) => (cell === '' ? NaN : Number(cell.replace(mark, '.')))),
      );
    }),
    { seed: 2, numRuns: 400 },
  );
});

test('a row is ragged or not, however few of its columns are wanted', () => {
  const unit = fc.constantFrom('a', '12345678', ',', ',', ',', '\n', '\r\n', ',"x,y",', ' ');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 80, size: 'max' }), (text) => {
      const textsOf = (columns) =>
        parseTexts(Buffer.from(text), formatOf(4), columns, { raggedAsEmpty: true });
      textsOf([0, 1, 2, 3]).forEach((texts, at) => expect(textsOf([at])).toEqual([texts]));
    }),
    { seed: 4, numRuns: 2000 },
  );
});

test('one column of a wide table is found among cells of any length', () => {
  const cell = fc.constantFrom('', '', '', '1', 'a long cell of plain text', 'x,y');
  const rows = fc.array(fc.array(cell, { minLength: 70, maxLength: 70 }), { minLength: 1 });
  fc.assert(
    fc.property(rows, fc.nat(69), (rows, column) => {
      const texts = parseTexts(Buffer.from(Papa.unparse(rows)), formatOf(70), [column]);
      expect(texts).toEqual([rows.map((row) => row[column])]);
    }),
    { seed: 6, numRuns: 300 },
  );
});

test('papaparse reads back any labels that are written', () => {
  const unit = fc.constantFrom('a', '"', ',', ' ', '\n', 'é', '表', '😀', '\0');
  const rows = fc.array(fc.tuple(fc.string({ unit }), fc.string({ unit }), fc.integer()), {
    minLength: 1,
  });
  fc.assert(
    fc.property(rows, (rows) => {
      const values = Float64Array.from(rows, (row) => row[2]);
      const labels = [0, 1].map((column) => rows.map((row) => row[column]));
      const numbers = { rows: rows.length, columns: 1, values };
      const text = Buffer.from(writeRows(labels, numbers, csvFormatOf('plain')).bytes).toString();
      const { data } = Papa.parse(text.slice(0, -1), { delimiter: ',', newline: '\n' });
      expect(data).toEqual(rows.map((row) => row.map(String)));
    }),
    { seed: 5, numRuns: 500 },
  );
});

test('the kernel and the slow path count the same evidence for the decimal mark', () => {
  fc.assert(
    fc.property(
      fc.array(
        fc.oneof(
          numberText,
          fc.nat(999_999).map((n) => (n / 1000).toFixed(3)),
        ),
        { minLength: 1 },
      ),
      (texts) => {
        // A percent sign sends a cell down the slow path.
        const votes = (suffix) =>
          parseBlock(
            Buffer.from(texts.map((text) => text + suffix).join('\n')),
            formatOf(1),
          ).profile().votes;
        expect(votes('')).toEqual(votes('%'));
      },
    ),
    { seed: 3, numRuns: 200 },
  );
});
