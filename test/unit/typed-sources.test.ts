// Parquet's numbers never become text. All that is read must be as if they had.
import fc from 'fast-check';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { expect, test } from 'vitest';
import { ProblemError, toProblem } from '#shared/messages/problem';
import { datasetLines } from '#engine/io/formats/dataset';
import { readTable } from '#engine/io/read/read-table';
import { readReshaped } from '#engine/io/read/reshape/read-reshaped';
import { Reading } from '#engine/io/source/reading';
import { blockTexts, blockValues } from '#engine/runtime/blocks/block';
import { memorySource } from '#engine/runtime/blocks/byte-source';
import { expectClose, randomRows, scratchFile } from '../support';
import { failure, read, work } from './tables';

const parquetOf = (columnData, layout) =>
  new Uint8Array(parquetWriteBuffer({ columnData, ...layout }));

async function asText(columns, options) {
  const reading = new Reading(memorySource([]), { ...options }, work());
  Object.assign(reading.preview, { form: 'parquet', hasSchema: true });
  const rows = columns[0].data.map((_, row) => columns.map(({ data }) => data[row]));
  const variables = columns.map(({ name }) => ({ name }));
  await reading.convert(datasetLines(reading, variables, [rows]));
  return { table: await readReshaped(reading), preview: reading.preview };
}

async function asTyped(columns, options, layout, settings) {
  const path = scratchFile('table', parquetOf(columns, layout));
  const result = await readTable({ path }, options, work(settings));
  if ('problem' in result) throw new ProblemError(result.problem.code, result.problem.params);
  return result;
}

function everythingIn({ table, preview }) {
  const { rows, columns, notes, numbering, blocks, profile } = table;
  const all = [...columns.keys()];
  const texts = blocks.map((block) => blockTexts(block, all));
  const values = blocks.flatMap((block) => {
    const view = blockValues(block);
    // Exports fetch labels while they hold a block's values.
    if (block.typed) blockTexts(block, [0]);
    return Array.from(view.values);
  });
  return {
    ...{ rows, columns, notes, numbering, preview, values },
    profile: { ...profile, votes: undefined },
    texts: all.map((column) => texts.flatMap((part) => part[column])),
  };
}

const WORDS = ['', 'a', 'Total', 'NA', '1,5', '7', '2.50', '3 kg', '4%', '<2', 'x\ty', '"', 'é\nè'];
const usual = fc.oneof(fc.integer({ min: -2, max: 9 }), fc.constantFrom(-0, -999, 0.1, 1.234));
const number = fc.oneof({ arbitrary: usual, weight: 4 }, fc.double(), fc.constant(NaN));
const CELLS = {
  DOUBLE: number,
  FLOAT: number.map(Math.fround),
  INT32: fc.oneof(fc.integer({ min: 1, max: 5 }), fc.integer()),
  INT64: fc.oneof(fc.bigInt(0n, 9n), fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n)),
  STRING: fc.constantFrom(...WORDS),
  BOOLEAN: fc.boolean(),
  TIMESTAMP: fc.integer({ min: 0, max: 9 }).map((day) => new Date(day * 43_200_000)),
};
const tables = fc.integer({ min: 1, max: 25 }).chain((length) => {
  const column = fc
    .tuple(fc.constantFrom(...Object.keys(CELLS)), fc.constantFrom(2, 5, 1000))
    .chain(([type, freq]) =>
      fc
        .array(fc.option(CELLS[type], { freq }), { minLength: length, maxLength: length })
        .map((data) => ({ type, data })),
    );
  return fc
    .array(column, { minLength: 1, maxLength: 6 })
    .map((columns) => columns.map((one, at) => ({ ...one, name: `c${at}` })));
});
const readings = fc.constantFrom(
  {},
  {},
  { missingMarkers: ['-999', 'a', '3'] },
  {
    readAs: [
      ['NaN', 0],
      ['a', 2],
    ],
    belowLimit: 'half',
  },
  { decimal: ',', headerRow: 3, firstRow: 5, lastRow: 7 },
  { transpose: true },
  { pivot: ['c0', 'c1'] },
);
const layouts = fc.record({
  rowGroupSize: fc.constantFrom(1, 7, 100),
  pageSize: fc.constantFrom(24, 4096),
});

test('values, labels, roles, notes, lines and refusals are those of the text', async () => {
  let taken = 0;
  await fc.assert(
    fc.asyncProperty(
      tables,
      readings,
      layouts,
      fc.boolean(),
      async (columns, options, layout, isCached) => {
        const settings = isCached ? {} : { cacheBytes: 0 };
        const wanted = await asText(columns, options).then(everythingIn, toProblem);
        const found = await asTyped(columns, options, layout, settings).then(
          everythingIn,
          toProblem,
        );
        expect(found).toEqual(wanted);
        if ('rows' in found) taken++;
      },
    ),
    { seed: 1, numRuns: 200 },
  );
  expect(taken).toBeGreaterThan(120);
});

test('rows keep their places where blocks and row groups end apart, and past the cache', async () => {
  const rows = randomRows(9000, 130);
  const columns = rows[0].map((_, at) => ({
    name: `x${at}`,
    type: at < 100 ? 'FLOAT' : 'DOUBLE',
    data: rows.map((row) => (at < 100 ? Math.fround(row[at]) : row[at])),
  }));
  columns.splice(50, 0, { name: 'who', type: 'STRING', data: rows.map((_, at) => `no, ${at}`) });
  columns[3].data[8000] = Infinity;
  columns[120].data[5500] = NaN;
  for (const { data } of columns) data[4500] = null;
  const layout = { rowGroupSize: 5900, codec: 'UNCOMPRESSED' };
  const typed = await asTyped(columns, {}, layout, { cacheBytes: 0 });
  expect(typed.table.blocks.map(({ cached }) => cached)).toEqual([null, null, null]);

  const [found, wanted] = [typed, await asText(columns, {})].map(everythingIn);
  for (const part of ['notes', 'preview']) expect(found[part]).toEqual(wanted[part]);
  expect(JSON.stringify(found.notes)).toMatch(/8001/);
  for (const part of ['values', 'texts'])
    expect(String(found[part]) === String(wanted[part]), part).toBe(true);
  expectClose(found.profile.numbers.offset, wanted.profile.numbers.offset, 1e-12);
});

test('a cell that is too large is refused with its row, and a blank one is still a row', async () => {
  const words = (data) => [{ name: 'word', type: 'STRING', data }];
  const long = words(['a', 'b', 'c'.repeat(2 ** 20 + 1)]);
  expect(await failure(asTyped(long, {}))).toBe(await failure(asText(long, {})));
  expect(await failure(asTyped(long, {}))).not.toBe('no failure');
  expect((await read(parquetOf(words(['1', ' ', '3'])))).values()).toEqual([[1], [NaN], [3]]);
});

test('unpacking reports how far it is, and stops when it is cancelled', async () => {
  const data = Array.from({ length: 40 }, (_, at) => at);
  const controller = new AbortController();
  const shares = [];
  function report(stage, share) {
    if (stage === 'unpacking' && share) shares.push(share);
    if (share >= 0.5) controller.abort(new ProblemError('cancelled'));
  }
  const settings = { report, signal: controller.signal };
  const reading = asTyped(
    [{ name: 'x', type: 'DOUBLE', data }],
    {},
    { rowGroupSize: 10 },
    settings,
  );
  expect(await reading.catch(toProblem)).toMatchObject({ code: 'cancelled' });
  expect([...new Set(shares)]).toEqual([0.25, 0.5]);
});
