import { describe, expect, test } from 'vitest';
import { appliedFigure, trainingCaptions } from '#shared/charts/rows/applied-figure';
import { LOG_FIRST } from '#shared/prepare/step-choice';
import { exportTable } from '#engine/export/export-rows';
import { storedModelOf } from '#engine/export/model-file';
import { holdModel, modelIn } from '#engine/fit/apply/held-model';
import { matchModel } from '#engine/fit/apply/match-model';
import { judgeApplied } from '#engine/queries/rows/judge-applied';
import { csvOf, expectClose, parseCsv, randomRows } from '../support';
import { ask, failure, fit, read, work } from './tables';

const NAMES = ['name', 'same', ...'abcdefgh'];
const rows = randomRows(70, 8).map((row, at) => [`r${at}`, 3, ...row.map((x) => x + 20)]);
rows[55][4] = '';
const [TRAINING, NEW_ROWS] = [rows.slice(0, 50), rows.slice(50)].map((part) => csvOf(part, NAMES));
const diagnostics = { confidence: 0.8 };

async function apply(scoring, preparation = {}, text = NEW_ROWS) {
  const request = { scores: 'centred', ...scoring };
  const held = holdModel(await storedModelOf(await fit(TRAINING, preparation), request, work()));
  return { ...held, applied: await matchModel(modelIn(held), (await read(text)).table, work()) };
}

const judge = (applied, axes) => judgeApplied(applied, { ...diagnostics, ...axes }, work());

async function written(applied, kind) {
  const parts = [];
  const collect = async (chunks) => {
    for await (const chunk of chunks) parts.push(chunk);
  };
  const csv = { style: 'plain', digits: 17, rawText: false };
  await exportTable(applied, { kind, diagnostics, csv }, collect, work());
  return parseCsv(Buffer.concat(parts).toString());
}

describe.each([
  [{ k: 3 }, {}],
  [{ k: 3, scores: 'whitened' }, { missing: 'mean' }],
  [{ k: 3, scores: 'uncentred', rotation: 'varimax' }, { steps: [LOG_FIRST] }],
  [{ k: 3, rotation: 'oblimin', namings: [{ component: 1, name: 'Size', isFlipped: true }] }, {}],
])('with %j and %j', (scoring, preparation) => {
  test.each(['reduced', 'rebuilt'])('a page is that part of the %s export', async (kind) => {
    const { applied, summary } = await apply(scoring, preparation);
    const { header, numbers } = await written(applied, kind);
    const page = { rows: { start: 4, count: 50 }, columns: { start: 2, count: 50 } };
    const { cells } = await ask('reducedPage', applied, { kind, diagnostics, ...page });
    expectClose(
      numbers.slice(4).map((row) => row.slice(2)),
      cells,
    );
    if (kind === 'rebuilt') expect(header.slice(1, -3)).toEqual(summary.rebuiltNames);
  });

  test('the points and the count of outliers are those of the export', async () => {
    const { applied } = await apply(scoring, preparation);
    const { numbers } = await written(applied, 'reduced');
    await judge(applied, { x: 0, y: 2 });
    const { points, outliers } = await judge(applied, { x: 2, y: 0 });
    const column = (at) => [...points.rows].map((row) => numbers[row][at]);
    expect(points.rows).toHaveLength(preparation.missing ? 20 : 19);
    expectClose([points.x, points.y, outliers.t2, outliers.q], [3, 1, 4, 5].map(column));
    expect(outliers.tallies.training.found).toBe(column(6).filter(Boolean).length);
  });

  test('the training rows, applied anew, lie on their own marks', async () => {
    const { applied, summary } = await apply(scoring, preparation, TRAINING);
    const axes = { x: 1, y: 2 };
    const { points, kept } = await judge(applied, axes);
    const [training, fresh] = appliedFigure(points, axes, summary).series;
    expectClose([training.x, training.y], [fresh.x, fresh.y], 1e-3);
    expectClose(kept, summary.kept);
  });
});

test('the axes have room for the training rows, and a component without them says so', async () => {
  const { applied, summary } = await apply({ k: 7 }, {}, csvOf([rows[60]], NAMES));
  const drawn = async (axes) => appliedFigure((await judge(applied, axes)).points, axes, summary);
  const { x, series } = await drawn({ x: 0, y: 1 });
  expect(series[0].x.filter((score) => score > x.min && score < x.max)).toHaveLength(50);
  expect((await drawn({ x: 0, y: 6 })).series.map(({ name }) => name)).toEqual(['New rows']);
  expect(trainingCaptions({ x: 0, y: 6 }, summary)).toEqual([
    'The model holds training scores only up to PC6.',
  ]);
});

test('rows that all have a gap keep no share, and scores cannot be judged', async () => {
  const gaps = await apply({ k: 1 }, {}, csvOf([rows[55], rows[55]], NAMES));
  expect(await judge(gaps.applied, { x: 0, y: 0 })).toMatchObject({ kept: null });
  const scores = await apply({ k: 1 }, {}, 'PC1\n1.5\n-2\n');
  expect(await failure(judge(scores.applied, { x: 0, y: 0 }))).toContain('holds scores');
});
