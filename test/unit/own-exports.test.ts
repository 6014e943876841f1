import { join } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { clipboardText } from '#shared/table/write/clipboard-text';
import { csvFormatOf } from '#shared/table/write/write-csv';
import { csvFor, exportTable } from '#engine/export/export-rows';
import { storedModelOf } from '#engine/export/model-file';
import { holdModel, modelIn } from '#engine/fit/apply/held-model';
import { matchModel } from '#engine/fit/apply/match-model';
import { readForModel } from '#engine/fit/apply/read-for-model';
import { expectClose, randomRows, scratchFolder } from '../support';
import { failure, fit, work } from './tables';

const NAMES = {
  formulas: ['+a', '-b', '=c', '@d', '＋e', '-5', '- 7 m'],
  'formulas beside their guarded selves': ['+a', "'+a", "'=b", '=b', "''=b"],
  'escapes of a workbook': ['a\x01b', 'c_x0041_', 'd_x005F_x0041_', 'caf\ufffd', '=\x02'],
  'keys of an object': ['constructor', '__proto__', 'toString'],
  'the columns of diagnostics': ['T2', 'Q', 'outlier', 'T2_2'],
  separators: ['a,b', 'c;d', 'e"f', '#g', '<h>&amp;', 'i.j'],
};

const rowsFor = (names) => randomRows(12, names.length);
const textOf = (names) => Papa.unparse([names, ...rowsFor(names)]);

async function fitted(names) {
  const analysis = await fit(textOf(names), { reading: { headerRow: 1 } });
  const reduction = { k: names.length, scores: 'centred' };
  const saved = modelIn(holdModel(await storedModelOf(analysis, reduction, work())));
  expect(saved.features).toEqual(names);
  return { analysis, reduction, saved };
}

/** The least value of each column that the model takes, which tells the columns apart. */
async function leastTaken(saved, origin) {
  const { table } = await readForModel(saved, origin, {}, work());
  const { columns } = (await matchModel(saved, table, work())).feed;
  return columns.map((column) => table.profile.numbers.min[column]);
}

const least = (names) => names.map((_, at) => Math.min(...rowsFor(names).map((row) => row[at])));

describe.each(Object.entries(NAMES))('a model finds features named like %s', (_kind, names) => {
  test.each([
    ['csv', 'plain'],
    ['csv', 'excel-semicolon'],
    ['xlsx', 'plain'],
    ['parquet', 'plain'],
  ])('in the rebuilt table as %s (%s)', async (form, style) => {
    const { analysis, reduction, saved } = await fitted(names);
    const path = join(scratchFolder(), `rebuilt.${form}`);
    const csv = csvFor(path, csvFormatOf(style));
    const request = { ...reduction, kind: 'rebuilt', diagnostics: { confidence: 0.95 }, csv };
    await exportTable(analysis, request, path, work());
    expectClose(await leastTaken(saved, { path }), least(names));
  });
});

test('a model finds its features in copied cells', async () => {
  const names = [...NAMES.formulas, "'+a"];
  const text = clipboardText([names, ...rowsFor(names)], 'plain');
  expectClose(await leastTaken((await fitted(names)).saved, { text }), least(names));
});

test('a model of an export finds its features in the original', async () => {
  const { saved } = await fitted(["'+a", "'=b"]);
  const names = ['=b', '+a'];
  expectClose(await leastTaken(saved, { text: textOf(names) }), least(names).reverse());
});

test('an apostrophe that guards nothing is part of the name', async () => {
  const { saved } = await fitted(['a', 'b']);
  expect(await failure(leastTaken(saved, { text: textOf(["'a", 'b']) }))).toContain('lacks');
});
