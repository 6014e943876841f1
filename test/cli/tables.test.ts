import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { asyncBufferFromFile, parquetMetadataAsync, parquetReadObjects } from 'hyparquet';
import Papa from 'papaparse';
import readWorkbook from 'read-excel-file/node';
import { describe, expect, test } from 'vitest';
import { tableSizes, tablesOnOffer } from '#shared/output/result-tables';
import { formRefusal } from '#shared/table/write/output-forms';
import {
  csvOf,
  expectClose,
  fixture,
  parseCsv,
  randomRows,
  readJson,
  scratchFile,
  scratchFolder,
} from '../support';
import { json, output, scree } from './scree';

const R = readJson(fixture('tables.json'));
const USUAL_TABLES = tablesOnOffer({});
const CALL = [fixture('tables.csv'), '-k', 3, '--holdout', 'set=test'];

const csvAt = (path) => parseCsv(readFileSync(path, 'utf8'));
const last = (rows, count) => rows.map((row) => row.slice(-count));
const parquetAt = async (path) => parquetReadObjects({ file: await asyncBufferFromFile(path) });
const sheetsAt = async (path) =>
  Object.fromEntries(
    (await readWorkbook(path, { trim: false })).map(({ sheet, data }) => [sheet, data]),
  );

function exportedCsv(...flags) {
  const folder = scratchFolder();
  output('export', ...CALL, ...flags, '-o', join(folder, 'out.csv'));
  return Object.fromEntries(
    USUAL_TABLES.map((name) => [name, csvAt(join(folder, `out-${name}.csv`))]),
  );
}

describe('scree export', () => {
  test('writes a CSV file for each table, with R’s numbers', () => {
    const tables = exportedCsv();
    for (const [name, expected] of Object.entries(R.tables))
      expectClose(last(tables[name].numbers, expected[0].length), expected);
    const { header, numbers, rows } = tables.diagnostics;
    expect(header).toEqual(['id', 'set', 'held_out', 'T2', 'Q', 'outlier']);
    expect(rows[3]).toEqual(['004', 'train', '0', '', '', '']);
    expectClose(
      numbers.map((row) => row.slice(2, 5)),
      R.distances,
    );
    expectClose(
      last(
        numbers.filter((row) => row[2] === 0),
        1,
      ),
      R.fittedOutliers,
    );
    const summary = Object.fromEntries(
      tables.summary.rows.map((row) => [row[0], row[1] || row[2]]),
    );
    expect(summary).toMatchObject({ scale: 'standard', rotation: 'none', k: '3' });
    expectClose(
      Object.keys(R.summary).map((item) => Number(summary[item])),
      Object.values(R.summary),
    );
    expect(tables.means.rows.map(([name]) => name)).toEqual(tables.covariance.header.slice(1));
  });

  test('rotates the loadings and not the components, in tables of the sizes foretold', () => {
    const tables = exportedCsv('--rotate', 'varimax', '--diagnostics');
    expectClose(last(tables.loadings.numbers, 3), R.rotated, 1e-6);
    expectClose(last(tables.components.numbers, 3), R.tables.components);
    const variances = [0, 1, 2].map((j) => R.rotated.reduce((sum, row) => sum + row[j] ** 2, 0));
    expectClose(
      tables.eigenvalues.numbers.map((row) => row[4]),
      [variances, NaN, NaN, NaN],
      1e-6,
    );

    const spectrum = { eigenvalues: R.tables.eigenvalues, maxK: 6 };
    const sizes = tableSizes(
      { rows: 50, labels: 2, features: 6, withheld: { heldOut: 10, leftOut: 0 }, spectrum },
      { k: 3, rotation: 'varimax', diagnostics: { confidence: 0.95 } },
    );
    for (const [name, { rows, header }] of Object.entries(tables))
      expect({ rows: rows.length, columns: header.length }, name).toEqual(sizes[name]);
  });

  test('a workbook, Parquet and CSV hold the very same doubles', async () => {
    const [tables, folder] = [exportedCsv('--digits', 17), scratchFolder()];
    output('export', ...CALL, '-o', join(folder, 'out.xlsx'));
    output('export', ...CALL, '-o', join(folder, 'out.parquet'));
    const sheets = await sheetsAt(join(folder, 'out.xlsx'));
    expect(Object.keys(sheets)).toEqual(USUAL_TABLES);
    const labelCounts = { scores: 2, diagnostics: 2, summary: 2, errors: 0 };
    const typed = (name) =>
      tables[name].rows.map((row) =>
        row.map((cell, at) => (cell === '' ? null : at < (labelCounts[name] ?? 1) ? cell : +cell)),
      );
    for (const name of USUAL_TABLES)
      expect(sheets[name], name).toEqual([tables[name].header, ...typed(name)]);
    const scores = await parquetAt(join(folder, 'out.parquet'));
    expect(scores.map(Object.values)).toEqual(typed('scores'));
    expect(sheets.eigenvalues.slice(1).map((row) => row[1])).toEqual(
      json('fit', ...CALL).eigenvalues,
    );
  });

  test('CSV has the digits of every other export, so 0.95 reads 0.95', () => {
    expect(exportedCsv().summary.rows).toContainEqual(['confidence', '', '0.95']);
    const call = ['export', ...CALL, '--tables', 'scores', '-o', '-'];
    expect(output(...call)).toBe(output(...call, '--digits', 15));
  });

  test('one table goes to the path itself, or to standard output, in the CSV style', () => {
    const path = join(scratchFolder(), 'means.csv');
    const call = ['export', ...CALL, '--tables', 'means', '--csv-style', 'excel-semicolon'];
    expect(json(...call, '-o', path).files).toEqual([path]);
    expect(readFileSync(path, 'utf8')).toMatch(/^\ufefffeature;mean;scale\nx1;\d+,\d+;\d,\d+\n/);
    expect(output(...call, '-o', '-')).toBe(readFileSync(path, 'utf8'));
  });

  test.each([
    [['-o', 'out.ods'], 'End it in .csv, .xlsx or .parquet'],
    [['-o', '-'], 'Standard output takes one table'],
    [['-o', 'out.parquet', '--tables', 'loadings'], 'Only the scores'],
    [['-o', 'out.csv', '--tables', 'loadings,weights'], 'scores, eigenvalues, components'],
  ])('refuses %j as a fault of the call', (flags, reason) => {
    const { status, stderr } = scree('export', ...CALL, ...flags);
    expect([status, stderr]).toEqual([2, expect.stringContaining(reason)]);
  });

  test('writes nothing where one of its files would be the input', () => {
    const input = scratchFile('a-means.csv', csvOf(randomRows(9, 3)));
    expect(scree('export', input, '-o', join(dirname(input), 'a.csv')).status).toBe(2);
    expect(readdirSync(dirname(input))).toEqual(['a-means.csv']);
  });
});

describe('names and labels', () => {
  const labels = ['=1+1', 'constructor', '007', 'a\rb', 'x\u0001', '_x0041_', '\ufffd😀', ' <&> '];
  const rows = randomRows(labels.length, 2).map((row, at) => [labels[at], ...row]);
  const text = Papa.unparse([['name', '=SUM(A1)', 'b'], ...rows], {
    newline: '\n',
    quotes: [true],
  });

  test('stay as typed in a workbook and in Parquet, and are guarded in CSV', async () => {
    const input = scratchFile('odd.csv', text);
    const to = (form) => join(dirname(input), `out.${form}`);
    output('export', input, '-o', to('xlsx'));
    const sheets = await sheetsAt(to('xlsx'));
    expect(sheets.scores.slice(1).map(([label]) => label)).toEqual(labels);
    expect(sheets.covariance[0]).toEqual(['feature', '=SUM(A1)', 'b']);
    const parts = Object.values(unzipSync(readFileSync(to('xlsx'))));
    expect(parts.map((part) => strFromU8(part)).join()).not.toMatch(/<f[ >]/);

    output('reduce', input, '-o', to('parquet'));
    expect((await parquetAt(to('parquet'))).map(({ name }) => name)).toEqual(labels);

    const { stdout, stderr } = scree('export', input, '--tables', 'covariance', '-o', '-');
    expect(stdout).toMatch(/^feature,'=SUM\(A1\),b\n'=SUM\(A1\),/);
    expect(stderr).toContain('2 cells that a spreadsheet would run');
  });

  test('are refused by a workbook where they are too long for a cell', () => {
    const input = scratchFile('long.csv', text.replace('007', 'x'.repeat(32_768)));
    const { status, stderr } = scree('export', input, '-o', join(dirname(input), 'out.xlsx'));
    expect([status, stderr]).toEqual([1, expect.stringContaining('row 4 of the sheet “scores”')]);
    expect(readdirSync(dirname(input))).toEqual(['long.csv']);
  });
});

describe('a large table', () => {
  test('is left out with a note, or refused where it was asked for', async () => {
    const input = scratchFile('wide.csv', csvOf(randomRows(4, 5001)));
    const path = join(dirname(input), 'out.xlsx');
    const refused = scree('export', input, '--tables', 'means,covariance', '-o', path);
    expect([refused.status, refused.stderr]).toEqual([
      1,
      expect.stringContaining('5,001 features'),
    ]);
    expect(readdirSync(dirname(input))).toEqual(['wide.csv']);

    const { tables, notes } = json('export', input, '-k', 1, '-o', path);
    expect(notes.filter(({ code }) => code === 'tableLeftOut')).toHaveLength(2);
    expect(tables).toEqual(USUAL_TABLES.filter((name) => !/^co[vr]/.test(name)));
    expect((await sheetsAt(path)).loadings).toHaveLength(5002);
  });

  test('is never cut to fit a sheet', () => {
    const input = scratchFile('wide.csv', csvOf(randomRows(3, 16_385)));
    const { status, stderr } = scree('reconstruct', input, '-o', join(dirname(input), 'out.xlsx'));
    expect([status, stderr]).toEqual([1, expect.stringContaining('16,384 columns')]);
    const codeFor = (...sizes) => formRefusal('xlsx', ...sizes)?.code;
    const tallest = { rows: 1_048_575, columns: 1 };
    expect(codeFor(tallest, { rows: 1, columns: 16_384 })).toBeUndefined();
    expect(codeFor({ rows: 1_048_576, columns: 1 })).toBe('sheetRows');
    expect(codeFor({ ...tallest, columns: 76 })).toBeUndefined();
    expect(codeFor({ ...tallest, columns: 76 }, tallest)).toBe('workbookCells');
  });

  test('keeps every row in its place across the row groups of a Parquet file', async () => {
    const rows = randomRows(140_000, 3).map((row, at) => [`r${at}`, ...row]);
    rows[130_000][2] = '';
    const input = scratchFile('tall.csv', csvOf(rows));
    const path = join(dirname(input), 'out.parquet');
    output('reduce', input, '-k', 3, '-o', path);
    const { row_groups } = await parquetMetadataAsync(await asyncBufferFromFile(path));
    expect(row_groups.length).toBeGreaterThan(1);
    const expected = parseCsv(output('reduce', input, '-k', 3, '--digits', 17, '-o', '-')).rows;
    const found = await parquetAt(path);
    const isSame = ([label, ...scores], at) =>
      String(Object.values(found[at])) === String([label, ...scores.map((cell) => cell && +cell)]);
    expect([found.length, expected.findIndex((row, at) => !isSame(row, at))]).toEqual([
      140_000, -1,
    ]);
    expect(found[130_000]).toEqual({ x1: 'r130000', PC1: null, PC2: null, PC3: null });
  });
});

test('every command that writes rows follows its output’s extension', async () => {
  const folder = scratchFolder();
  const at = (name) => join(folder, name);
  output('reduce', ...CALL, '-o', at('a.XLSX'), '--model', at('model.json'));
  expectClose(
    last((await sheetsAt(at('a.XLSX'))).Sheet1.slice(1), 4)
      .flat()
      .map((cell) => cell ?? NaN),
    R.tables.scores,
  );
  output('apply', at('model.json'), CALL[0], '-o', at('b.parquet'));
  expectClose((await parquetAt(at('b.parquet')))[0].PC1, R.tables.scores[0][0]);
  output('reconstruct', CALL[0], '-k', 6, '-o', at('c.parquet'));
  expectClose((await parquetAt(at('c.parquet')))[0].x6, csvAt(CALL[0]).numbers[0][7]);
  output('reduce', CALL[0], '-k', '1,2', '-o', at('d.parquet'));
  expect(Object.keys((await parquetAt(at('d-k1.parquet')))[0])).toEqual(['id', 'set', 'PC1']);
});
