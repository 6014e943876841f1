import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratchFile } from '../support';
import { json, output, scree } from './scree';

const COUNTS = 'gene,Length,depth,s1,s2,s3\ng1,900,4,10,14,31\ng2,450,7,25,21,8\ng3,700,2,3,9,5\n';
const SHEET = 'sample,diet\ns3,rich\ns1,poor\ns2,poor\n';
const counts = () => scratchFile('counts.csv', COUNTS);

test('a role for a column that is left out anyway is taken, and one for a sample names the flag', () => {
  expect(json('fit', counts(), '--transpose', '--ignore', 'length').rows).toBe(4);
  const { stderr } = scree('fit', counts(), '--transpose', '--exclude', 'depth');
  expect(stderr).toContain('--annotations Length,depth');
  expect(json('fit', counts(), '--transpose', '--annotations', 'Length,depth').rows).toBe(3);
  expect(json('fit', counts(), '--transpose', '--annotations=').rows).toBe(5);
});

test('a join serves the export, the report and a model, and its file is never written over', () => {
  const sheet = scratchFile('sheet.csv', SHEET);
  const [model, report] = [scratchFile('joined.model.json', ''), scratchFile('joined.html', '')];
  const table = [counts(), '--transpose', '--annotations', 'Length,depth', '--join', sheet];
  const reduced = output('reduce', ...table, '-k', 1, '-o', '-', '--model', model);
  expect(reduced).toMatch(/^gene,diet,PC1\ns1,poor,.*\ns2,poor,.*\ns3,rich,/);
  expect(output('apply', model, ...table, '-o', '-')).toBe(reduced);

  output('report', ...table, '-o', report);
  expect(readFileSync(report, 'utf8')).toMatch(/Labels joined from.{0,40}sheet\.csv/s);

  for (const call of [['reduce'], ['apply', model]])
    expect(scree(...call, ...table, '-o', sheet).stderr).toMatch(/error: .*sheet\.csv/);
  expect(readFileSync(sheet, 'utf8')).toBe(SHEET);
});
