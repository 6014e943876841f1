import { expect, test } from 'vitest';
import { shallowRef } from 'vue';
import { choicesByIndex, withRole } from '../../../src-shared/table/roles-by-name';
import { parseCount, parseMarkers, parsePercent } from '../../../src-renderer/logic/typed';
import { useSelection } from '../../../src-renderer/logic/use-selection';
import type { ColumnSummary } from '../../../src-shared/replies';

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
  const { selected, toggle } = useSelection(listed);
  toggle(11, false);
  toggle(5, true);
  expect(selected.value).toEqual(new Set([5, 7, 11]));
  listed.value = [2];
  expect(selected.value.size).toBe(0);
});

test.each([
  ['95', 0.95],
  ['99,5 %', 0.995],
  ['100%', 1],
  ['0.8', 0.8],
  ['0.5%', 0.005],
  ['0', null],
  ['100.1', null],
  ['', null],
  ['most', null],
])('the typed share "%s" is %s', (typed, share) => {
  expect(parsePercent(typed)).toBe(share);
});

test('a count is whole and within its bounds', () => {
  const counts = ['3', '2.5', '-1', '31', ''].map((typed) => parseCount(typed, 0, 30));
  expect(counts).toEqual([3, null, null, null, null]);
});

test('a decimal comma stays inside its marker', () => {
  expect(parseMarkers('-999,0; none, n.d.;')).toEqual(['-999,0', 'none', 'n.d.']);
});
