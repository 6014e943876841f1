import { expect, test } from 'vitest';
import { shallowRef } from 'vue';
import { spectrumOf } from '#shared/decompose/spectrum';
import { english } from '#shared/messages/en/index';
import { stepFields, stepNames } from '#shared/prepare/step-choice';
import { choicesByIndex, withRole } from '#shared/protocol/roles-by-name';
import type { ColumnSummary } from '#shared/table/column';
import { useTicks } from '#renderer/features/data/use-ticks';
import { parseCount, parseMarkers, parsePercent, parseVariance } from '#renderer/ui/typing/typed';

const column = (name: string, canBeFeature: boolean): ColumnSummary => ({
  name,
  canBeFeature,
  role: 'label',
  content: canBeFeature ? 'numbers' : 'text',
  missing: 0,
});

test('a role follows its column by name, as long as the column can take it', () => {
  const chosen = withRole(new Map(), [column('a', true), column('b', true)], 'feature');
  const reread = [column('new', true), column('b', true), column('a', false)];
  expect(choicesByIndex(reread, chosen)).toEqual({ 1: 'feature' });
});

test('a range covers only the columns that are listed, and ends with the list', () => {
  const listed = shallowRef([2, 5, 7, 11]);
  const { ticked, toggle } = useTicks(listed);
  toggle(11, false);
  toggle(5, true);
  expect(ticked.value).toEqual(new Set([5, 7, 11]));
  listed.value = [2];
  expect(ticked.value.size).toBe(0);
});

test.each([
  ['95', 0.95],
  ['99,5 %', 0.995],
  ['９５％', 0.95],
  ['９９。９', 0.999],
  ['1', 0.01],
  ['100%', null],
  ['0.8', 0.8],
  ['0.5%', 0.005],
  ['0', null],
  ['100.1', null],
  ['', null],
  ['most', null],
])('the typed share "%s" is %s', (typed, share) => {
  expect(parsePercent(typed)).toBe(share);
});

// The cumulative shares are 44.68%, 74.72%, 84.96%, 94.97%, 99.99999% and 100%.
const SPECTRUM = spectrumOf([44.68, 30.04, 10.24, 10.01, 5.02999, 0.00001]);

test.each([
  ['44.7', 3, { k: 1 }],
  ['４４，７ ％', 3, { k: 1 }],
  ['44.70', 3, { variance: 0.447 }],
  ['74.7', 3, { variance: 0.747 }],
  ['85.0%', 1, { k: 3 }],
  ['85', 3, { variance: 0.85 }],
  ['95.0', 4, { variance: 0.95 }],
  ['>99.9999%', 5, { k: 5 }],
  ['1.0', 3, { variance: 1 }],
  ['1%', 3, { variance: 0.01 }],
  ['100.0%', 3, { variance: 1 }],
  ['101', 3, null],
  ['', 3, null],
])('the variance "%s", typed at k = %i, chooses %j', (typed, k, choice) => {
  expect(parseVariance(typed, SPECTRUM, k)).toEqual(choice);
});

test('a count may be in full width, or have its thousands set apart', () => {
  const counts = ['１２', '１，２３４', '1 234 567', '1,2'].map((typed) => parseCount(typed, 0));
  expect(counts).toEqual([12, 1234, 1_234_567, null]);
});

test('a count is whole and within its bounds', () => {
  const counts = ['3', '2.5', '-1', '31', ''].map((typed) => parseCount(typed, 0, 30));
  expect(counts).toEqual([3, null, null, null, null]);
});

test('a decimal comma stays inside its marker', () => {
  expect(parseMarkers('-999,0; none, n.d.;')).toEqual(['-999,0', 'none', 'n.d.']);
});

test('every option of every step has a name for its control', () => {
  const keys = stepNames().flatMap((name) =>
    stepFields(name).map(({ option }) => `step.${name}.option.${option}`),
  );
  expect(keys).not.toEqual([]);
  expect(Object.keys(english)).toEqual(expect.arrayContaining(keys));
});
