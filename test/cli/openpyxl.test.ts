import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { pythonWithOpenpyxl } from '../../scripts/lib/openpyxl.mjs';
import { csvOf, fixture, parseCsv, randomRows, scratchFile, scratchFolder } from '../support';
import { json, output } from './scree';

const python = pythonWithOpenpyxl();
const READER = join(import.meta.dirname, 'read-workbook.py');
const EXACT_CSV = ['--digits', 17, '--raw-text'];

function sheetsOf(...call) {
  const path = join(scratchFolder(), 'out.xlsx');
  output(...call, '-o', path);
  return JSON.parse(execFileSync(python, [READER, path], { encoding: 'utf8', maxBuffer: 2 ** 28 }));
}

/** Row by row, so that a failure is short. An id such as "044" is a text. */
function expectSameCells(sheet, csv, name = 'the sheet') {
  const { header, rows } = parseCsv(csv);
  const isText = (cell) => Number.isNaN(+cell) || /^0\d/.test(cell);
  const typed = (cell) => (cell === '' ? null : isText(cell) ? cell : +cell);
  expect(sheet.length, name).toBe(1 + rows.length);
  for (const [at, row] of [header, ...rows].entries())
    expect(sheet[at], `Row ${at + 1} of ${name}`).toEqual(row.map(typed));
}

describe.runIf(python)('openpyxl reads back', () => {
  test.each(['reduce', 'reconstruct'])(
    'every row of %s in its place, to the last bit',
    (command) => {
      const rows = randomRows(3000, 30).map(([tiny, huge, ...rest], at) => [
        `row ${at}`,
        at % 7 === 3 ? '' : tiny * 1e-30,
        huge * 1e30,
        ...rest,
      ]);
      const call = [command, scratchFile('rows.csv', csvOf(rows)), '-k', 3];
      const [sheet, ...others] = Object.values(sheetsOf(...call));
      expect(others).toEqual([]);
      expect(sheet.length).toBe(3001);
      expectSameCells(sheet, output(...call, ...EXACT_CSV, '-o', '-'));
    },
  );

  test('every table, as CSV has it', () => {
    const call = ['export', fixture('tables.csv'), '-k', 3, '--rotate', 'promax', '--composite'];
    const folder = scratchFolder();
    const { tables } = json(...call, ...EXACT_CSV, '-o', join(folder, 'out.csv'));
    const sheets = sheetsOf(...call);
    expect(Object.keys(sheets)).toEqual(tables);
    expect(tables).toEqual(expect.arrayContaining(['scores', 'summary', 'loadings_table']));
    for (const name of tables)
      expectSameCells(sheets[name], readFileSync(join(folder, `out-${name}.csv`), 'utf8'), name);
  });

  test('odd texts as they were typed, and none as a formula, an error or a number', () => {
    const labels = [
      ...['=1+1', '@A1', '#DIV/0!', '007', '1e5', 'TRUE', '2024-01-02', ' <&> ', '"\'', ']]>'],
      ...['&amp;', 'a\nb', 'a\rb', 'a\tb', 'x\u0001', '身高😀', 'x'.repeat(32_767)],
    ];
    const rows = randomRows(labels.length, 2).map((row, at) => [labels[at], ...row]);
    const header = ['<name>', '=SUM(A1)', 'b'];
    const text = Papa.unparse([header, ...rows], { newline: '\n', quotes: [true] });
    const call = ['reconstruct', scratchFile('odd.csv', text), '--exclude', header[0]];
    const [[names, ...found]] = Object.values(sheetsOf(...call));
    expect(names).toEqual(header);
    expect(found.map(([label]) => label)).toEqual(labels);
  });
});
