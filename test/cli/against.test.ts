import { expect, test } from 'vitest';
import { expectClose, fixture, readJson, scratchFile } from '../support';
import { json, output, scree } from './scree';

const r = readJson(fixture('associations.json'));
/** Without the row that R leaves out of its fit, and with a column of names. */
const lines = r.csv
  .map((line, at) => `${at > 0 ? `sample ${at}` : 'name'},${line}`)
  .toSpliced(20, 1);
const call = () => [
  'fit',
  scratchFile('trial.csv', lines.join('\n')),
  '--ignore',
  'stamp',
  '-k',
  3,
];

test('--against makes labels of its columns, and relates them in its own order', () => {
  const { associations, labels, notes } = json(...call(), '--against', 'DOSE,batch,name');
  expect(labels).toEqual(['name', 'site', 'batch', 'dose', 'day']);
  expect(associations.map(({ label, kind }) => [label, kind])).toEqual([
    ['dose', 'number'],
    ['batch', 'classes'],
  ]);
  for (const { label, r2, p } of associations)
    expectClose([r2, p], Object.values(r.related[label]));
  expect(notes.at(-1)).toMatchObject({
    level: 'warning',
    message: expect.stringMatching(/^name is not compared with/),
  });
});

test('the text has the answer and a table, and an unknown label is refused', () => {
  const text = output(...call(), '--exclude', 'batch,dose', '--against', 'site');
  expect(text).toContain('PC1 mostly follows site');
  expect(text).toMatch(
    new RegExp(`site +classes +PC1 +${r.related.site.r2[0].toFixed(4)} +< 0.001`),
  );
  expect(scree(...call(), '--against', 'sight').stderr).toContain('sight');
});

test('the report relates the components to every label that can serve', () => {
  const html = output('report', ...call().slice(1), '--exclude', 'batch,dose', '-o', '-');
  expect(html).toContain(`PC2 mostly follows dose (r² = ${r.related.dose.r2[1].toFixed(2)})`);
  expect(html).toContain('name is not compared with the components');
});
