import { expect, test } from 'vitest';
import { expectClose, fixture, readJson } from '../support';
import { json, scree } from './scree';

// Small files of each kind that is easily misread, with the right result or what must be said of them.
const cases = readJson(fixture('cases/expected.json'));
const callOf = ({ file, flags = [] }) => ['fit', fixture(`cases/${file}`), ...flags];

test.each(cases.filter(({ message }) => !message))(
  '$file gives the table that was meant',
  (one) => {
    const { rows, rowsUsed, features, eigenvalues } = one;
    const result = json(...callOf(one));
    expect(result).toMatchObject({ rows, rowsUsed, features });
    expectClose(result.eigenvalues.slice(0, eigenvalues.length), eigenvalues, 1e-8);
  },
);

test.each(cases.filter(({ message }) => message))('$file is told of with $mustName', (one) => {
  const { stderr } = scree(...callOf(one));
  for (const words of one.mustName) expect(stderr.replaceAll(callOf(one)[1], '')).toContain(words);
});
