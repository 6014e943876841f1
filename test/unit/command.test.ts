import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { leadingComponents } from '#shared/decompose/fit';
import { commandText, survivesShell } from '#shared/protocol/command-text';
import { flagsOf } from '#shared/protocol/flags-of';
import { FIRST_SETUP } from '#shared/protocol/setup';
import { commandByFlags, reducedTarget } from '#engine/export/reproduce';
import { analyse } from '#engine/fit/analyse';
import { readTable } from '#engine/io/read/read-table';
import { Pool } from '#engine/runtime/pool';
import { csvOf, randomRows } from '../support';

test.skipIf(process.platform === 'win32')('sh hands on every word as it was', () => {
  const word = fc.string({
    unit: fc.constantFrom(...'a1 -=~#$`!*?\'"\\;&|<>(){}[],é鼠'),
    maxLength: 8,
  });
  const words = fc.sample(word, { seed: 3, numRuns: 300 });
  const script = `scree() { printf '%s\\n' "$@"; }; ${commandText(words, 'posix')}`;
  expect(execFileSync('sh', ['-c', script], { encoding: 'utf8' })).toBe(`${words.join('\n')}\n`);
});

test('PowerShell gets doubled quotes, and no word that it would change on the way', () => {
  expect(
    commandText(['reduce', 'C:\\Jo’s $data.csv', '-k', '2', '--exclude', "a,o'b"], 'powershell'),
  ).toBe("scree reduce 'C:\\Jo’’s $data.csv' -k 2 --exclude 'a,o''b'");
  const words = ['R&D', '%PATH%', 'a^b!', '<c|d>', 'e\\', '', '"f, g"', 'h i\\'];
  expect(words.filter((word) => survivesShell([word], 'powershell'))).toEqual(words.slice(0, 5));
});

test('flags name only the roles that changed, unless a column became a feature', () => {
  const columns = Object.entries({
    id: 'label',
    a: 'feature',
    'b, c': 'feature',
    gaps: 'ignored',
  }).map(([name, role]) => ({ name, role, canBeFeature: true }));
  const flags = (roles) =>
    flagsOf({ ...FIRST_SETUP, keep: { k: 1 }, roles: new Map(Object.entries(roles)) }, columns);
  expect(flags({ a: 'feature', 'b, c': 'label' })).toEqual(['-k', '1', '--exclude', '"b, c"']);
  expect(flags({ id: 'feature', 'b, c': 'label' })).toEqual([
    '-k',
    '1',
    '--features',
    'id,a',
    '--ignore',
    'gaps',
  ]);
});

// The window finds every component and keeps its moments; the command starts afresh for one k.
test.each([
  [3000, 37],
  [400, 150],
  [45, 300],
])('the window’s fit of %i × %i has the very bits of the command’s', async (rows, columns) => {
  const work = { pool: new Pool(1), signal: new AbortController().signal, report() {} };
  const { table } = await readTable({ text: csvOf(randomRows(rows, columns)) }, {}, work);
  const request = {
    roles: { 2: 'label', 11: 'ignored', 12: 'label' },
    preparation: FIRST_SETUP.preparation,
  };
  const first = await analyse(table, { ...request, roles: {}, wanted: { variance: 1 } }, work);
  const window = (await analyse(table, { ...request, wanted: { variance: 1 } }, work, first)).fit;
  const command = (await analyse(table, { ...request, wanted: { k: 5 } }, work)).fit;
  const bits = (fit) => ({
    pipeline: fit.pipeline,
    decomposition: { ...fit.decomposition, components: leadingComponents(fit, 5) },
  });
  expect(bits(window)).toEqual(bits(command));
});

test('a k that the rank has lowered is given as it is on screen', () => {
  const setup = { ...FIRST_SETUP, keep: { k: 10 } };
  expect(commandByFlags('a', setup, [], reducedTarget('a', 4, 'plain'))).toContain(
    'reduce a -k 4 -o',
  );
});
