import { expect, test } from 'vitest';
import { csvOf, expectClose, fixture, parseCsv, readJson, scratchFile } from '../support';
import { json, output, scree } from './scree';

const { rows } = readJson(fixture('components.json'));
const table = () => scratchFile('table.csv', csvOf(rows));

test.each(['none', 'promax'])('named and flipped scores are rebuilt, rotation %s', (rotation) => {
  const [file, model] = [table(), scratchFile('named.scree-model', '')];
  const flags = ['-k', 3, '--rotate', rotation, '--flip', '1,3', '--names', 'Size,,"Shape, tall"'];
  const scores = output('reduce', file, ...flags, '--model', model, '--digits', 17, '-o', '-');
  expect(scores).toMatch(/^Size,PC2,"Shape, tall"/);
  expect(output('apply', model, file, '--digits', 9, '-o', '-')).toBe(
    output('reduce', file, ...flags, '--digits', 9, '-o', '-'),
  );
  const rebuilt = output('apply', model, scratchFile('s.csv', scores), '--rebuild', '-o', '-');
  expectClose(
    parseCsv(rebuilt).numbers,
    parseCsv(output('reconstruct', file, '-k', 3, '-o', '-')).numbers,
    1e-7,
  );
});

test('a flip reverses a loading and its correlations with the other components', () => {
  const r = readJson(fixture('oblique.json'))[0];
  const found = json('fit', table(), '-k', r.k, '--rotate', r.rotation, '--flip', 2);
  expectClose(found.loadings, [r.loadings[0], r.loadings[1].map((each) => -each)], 1e-6);
  expectClose(found.componentCorrelations[0], [1, -r.correlations[0][1]], 1e-6);
});

test('the eigenvectors bear neither the names nor the flips of rotated components', () => {
  const call = ['export', table(), '-k', 2, '--tables', 'components', '-o', '-'];
  const named = ['--names', 'Size,Shape', '--flip', 1];
  expect(output(...call, ...named)).toMatch(/^feature,Size,Shape/);
  expect(output(...call, ...named, '--rotate', 'varimax')).toBe(output(...call));
});

test('a flip that turns the composite score against its indicators is named as the cause', () => {
  const file = scratchFile('alike.csv', 'a,b\n1,2\n2,1\n3,5\n5,4\n');
  const call = ['fit', file, '-k', 1, '--names', 'Need', '--composite'];
  expect(scree(...call).stderr).not.toContain('warning');
  expect(scree(...call, '--flip', 1).stderr).toContain('warning: Need is flipped');
});

test('a reversed feature is marked wherever the sign of its loading is read', () => {
  const file = scratchFile('opposed.csv', 'pay,crime\n1,5\n2,6\n3,2\n5,1\n');
  const call = [file, '-k', 1, '--step', 'reverse@crime'];
  expect(output('fit', ...call)).toMatch(/^crime \(R\) +0\.7071/m);
  expect(output('export', ...call, '--tables', 'loadings_table', '-o', '-')).toMatch(
    /^crime \(R\),0\.9.*\(R\) marks/ms,
  );
  expect(output('report', ...call, '-o', '-')).toMatch(/rises most with [^.]*crime \(R\)/);
});

test.each([
  [['--flip', 3], 'Component 3 cannot be named or flipped, because k is 2.'],
  [['--names', 'a,b,c'], 'Component 3 cannot be named or flipped, because k is 2.'],
  [['--names', 'Size,size'], 'Two components cannot both be called “size”.'],
  [['--names', 'Rank'], 'Exports can have a column “Rank” of their own.'],
  [['--names', 'PC2'], '“PC2” would be taken for another component.'],
])('%j is refused', (flags, message) => {
  const { status, stderr } = scree('fit', table(), '-k', 2, ...flags);
  expect(status).not.toBe(0);
  expect(stderr).toContain(message);
});
