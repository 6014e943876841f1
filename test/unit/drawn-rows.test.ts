import { expect, test } from 'vitest';
import { rowsToDraw } from '#shared/diagnose/scores/pick-points';
import { ROW_USE } from '#shared/prepare/row-use';
import { rowSetOf } from '#shared/table/row-set';
import { csvOf, randomRows } from '../support';
import { ask, fit } from './tables';

const ROWS = 30_000;

test('every plot of a large table draws the few rows that are left out or held out', async () => {
  const leftOut = Array.from({ length: 30 }, (_, i) => 7 + 997 * i);
  const analysis = await fit(csvOf(randomRows(ROWS, 3)), {
    leftOut: rowSetOf(leftOut, ROWS),
    holdout: { share: 0.005 },
  });
  const question = { x: 0, y: 1, scores: 'centred', colourBy: null };
  for (const { rows, uses } of [
    await ask('scorePoints', analysis, question),
    await ask('scoreCloud', analysis, { ...question, count: 4 }),
    await ask('outliers', analysis, { k: 2, confidence: 0.95 }),
  ]) {
    const drawnAs = (use) => [...rows].filter((_, i) => uses[i] === use);
    expect(drawnAs(ROW_USE.leftOut)).toEqual(leftOut);
    expect(drawnAs(ROW_USE.heldOut)).toHaveLength(analysis.withheld.heldOut);
    expect(rows.length).toBeLessThan(ROWS / 2);
  }
});

test('very many rows that are left out are sampled too', () => {
  const uses = new Uint8Array(ROWS).fill(ROW_USE.leftOut, 100);
  expect(rowsToDraw(ROWS, ROWS, uses, 1000).length).toBeLessThan(2000);
});
