import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, scratchFolder } from '../support';
import { scree } from './scree';

const SAMPLES = join(ROOT, 'dist', 'samples');
const contents = (folder) =>
  readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]);

test('the samples are saved whole, in a folder that is made for them', () => {
  const folder = join(scratchFolder(), 'new', 'samples');
  expect(scree('samples', folder).status).toBe(0);
  expect(contents(folder)).toEqual(contents(SAMPLES));
});

test('a file of the same name is left as it is, and named', () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'survey.csv'), 'mine');
  expect(scree('samples', folder).stderr).toMatch(/Saved 12 sample files.*were: survey\.csv\./);
  expect(readFileSync(join(folder, 'survey.csv'), 'utf8')).toBe('mine');
});

test('a file cannot serve as the folder', () => {
  const file = join(scratchFolder(), 'file');
  writeFileSync(file, '');
  expect(scree('samples', file)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(file),
  });
});
