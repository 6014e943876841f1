import { expect, test } from 'vitest';
import { sightingParams, type Numbering } from '#shared/table/columns/cell-notes';
import { namedLines } from '#shared/table/named-lines';
import type { SourcePreview } from '#shared/table/preview';

const TEXT: SourcePreview = { form: 'text', rawLines: [], transpose: false };
const first = [
  { line: 4, text: '' },
  { line: 1200, text: 'oops' },
];
const seenIn = (unit: Numbering['unit']) =>
  sightingParams({ count: 9, first }, { unit, offset: 0 });

test('a message names lines by one number, or by a list of places', () => {
  expect(namedLines({ line: 7 }, TEXT)).toEqual([7]);
  expect(namedLines(seenIn('line'), TEXT)).toEqual([4, 1200]);
  expect(namedLines(seenIn('row'), { ...TEXT, form: 'workbook' })).toEqual([4, 1200]);
});

test('places in a transposed, pivoted or joined table are no lines of the file', () => {
  expect(namedLines(seenIn('column'), TEXT)).toEqual([]);
  expect(namedLines(seenIn('row'), TEXT)).toEqual([]);
  expect(namedLines({ ...seenIn('line'), file: 'sheet.csv' }, TEXT)).toEqual([]);
});
