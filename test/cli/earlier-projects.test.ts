// Version 1 read some footnotes and lower rows of a header as rows without numbers.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { storedBytes } from '#engine/io/stored/stored-file';
import { expectClose, fixture, readJson, scratchFile } from '../support';
import { json, scree } from './scree';

const { setup } = readJson(fixture('stored/version-1.scree'));

function projectOn(text, rows, choices) {
  const plain = { reading: {}, roles: [], holdout: null, colour: null, keep: { k: 2 } };
  const content = {
    source: { name: 'Pasted', text },
    rows,
    setup: { ...setup, ...plain, ...choices },
  };
  return scratchFile('earlier.scree', storedBytes('project', 1, content));
}

test.each([
  [
    'ticker_rows_under_header.csv',
    27,
    '2031-03-03',
    [['Close_2', 'ignored']],
    ['--ignore', 'Close QQB'],
  ],
  ['footnote_sentence.csv', 25, 'S5;', [], []],
])(
  'a project on %s leaves out the row and the column that it named',
  (name, rows, fifth, roles, flags) => {
    const text = readFileSync(fixture(`cases/${name}`), 'utf8');
    const project = projectOn(text, rows, { roles, leftOut: [[5, 5]] });
    const without = scratchFile(name, text.replace(new RegExp(`^${fifth}.*\n`, 'm'), ''));
    const expected = json('fit', without, '--scale', 'pareto', '-k', 2, ...flags);
    const result = json('fit', project);
    expect(result.features).toEqual(expected.features);
    expectClose(result.eigenvalues, expected.eigenvalues);
    expect(scree('fit', projectOn(text, rows + 3, { leftOut: [[5, 5]] })).status).toBe(1);
  },
);
