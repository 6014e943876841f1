import { expect, test } from 'vitest';
import { csvOf, randomRows } from '../support';
import { fit, read, refit } from './tables';

const ROWS = randomRows(40, 3);
const distinct = (row) => 1000 + ((row * 37) % 41) * 13;

/** Fits a table whose first column is made by `cell`. */
async function decision(name, cell) {
  const analysis = await fit(
    csvOf(
      ROWS.map((row, index) => [cell(index), ...row]),
      [name, 'a', 'b', 'c'],
    ),
  );
  const note = analysis.notes.find(({ remedy }) => remedy?.columns?.includes(0));
  return { analysis, note, role: roleIn(analysis) };
}

const roleIn = ({ feed, labels }) =>
  feed.kept.some((output) => feed.columns[output] === 0)
    ? 'feature'
    : labels.includes(0)
      ? 'label'
      : 'ignored';

test.each([
  ['id', 'label', 'identifier', distinct],
  ['CustomerID', 'label', 'identifier', distinct],
  ['Sample No', 'label', 'identifier', distinct],
  ['', 'label', 'rowNumber', (row) => row],
  ['', 'label', 'unnamedFirstColumn', distinct],
  ['Unnamed: 0.1', 'label', 'identifier', distinct],
  ['store', 'feature', 'maybeClassCode', (row) => `00${distinct(row)}`],
  ['n', 'label', 'rowNumber', (row) => row + 101],
  ['when', 'label', 'textColumn', (row) => `2024-01-${10 + (row % 9)}`],
  ['when', 'label', 'textColumn', (row) => `${10 + (row % 9)}.01.2024`],
  ['when', 'label', 'dateColumn', (row) => 20240110 + (row % 9)],
  ['Order date', 'label', 'dateColumn', (row) => 45000 + row * 3],
  ['ticket', 'label', 'mixedColumn', (row) => (row % 3 ? distinct(row) : 'free')],
  ['same', 'ignored', 'constantColumn', () => 0.1],
  ['none', 'ignored', 'emptyColumn', () => 'NA'],
  ['rare', 'ignored', 'mostlyMissing', (row) => (row % 4 ? '' : row / 7)],
  ['built', 'feature', 'maybeYear', (row) => 1981 + row],
  ['grade', 'feature', 'maybeClassCode', (row) => row % 3],
  ['depth', 'feature', 'strayWords', (row) => (row % 20 === 5 ? 'deep' : row / 7)],
])(
  '“%s” is a %s, with the note %s and a click to overrule it',
  async (name, expected, code, cell) => {
    const { analysis, note, role } = await decision(name, cell);
    expect([role, note.code]).toEqual([expected, code]);
    const overruled = await refit(analysis.table, { roles: { 0: note.remedy.role } });
    expect(roleIn(overruled)).toBe(note.remedy.role);
    expect(roleIn(overruled)).not.toBe(role);
    expect(overruled.notes.map((other) => other.code)).not.toContain(code);
  },
);

test.each([
  ['population', distinct],
  ['acid', distinct],
  ['HUMID', distinct],
  ['NO', distinct],
  ['price index', distinct],
  ['ID', (row) => 2 + row / 7],
  ['score', (row) => ((row * 7) % 40) + 1],
])('“%s” is a feature: distinct integers alone make no identifier', async (name, cell) => {
  const { role, note } = await decision(name, cell);
  expect([role, note]).toEqual(['feature', undefined]);
});

test('a code for a missing value raises a question, and one click answers it', async () => {
  const text = 'a,b,c\n1.5,-9999,-99\n-999,4,98\n2,gone,7\n';
  const reading = { missingMarkers: ['gone'] };
  const { table, notes } = await read(text, reading);
  expect(notes.maybeGapCode).toContain('In a and b, the least values (-9999 and -999)');
  expect((await read(text, table.notes[0].remedy.reading)).values()).toEqual([
    [1.5, NaN, -99],
    [NaN, 4, 98],
    [2, NaN, 7],
  ]);
});

test('long serial numbers that differ only in their last digits are not constant', async () => {
  const { role, note } = await decision('card', (row) => `12345678901234567${10 + row}`);
  expect([role, note.code]).toEqual(['label', 'identifier']);
});

test('a survey of ratings raises no question about class codes', async () => {
  const { notes } = await fit(
    csvOf(
      randomRows(200, 8).map((row) =>
        row.map((value) => 1 + (Math.abs(Math.round(value * 9)) % 5)),
      ),
    ),
  );
  expect(notes).toEqual([]);
});
