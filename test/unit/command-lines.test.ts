import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { seededRandom } from '#shared/numeric/random';
import { commandText } from '#shared/protocol/command-text';
import { commandLines } from '#shared/report/command-lines';

test.skipIf(process.platform === 'win32')('the lines fit, and sh reads the same words', () => {
  const random = seededRandom(1);
  const below = (count) => Math.floor(random() * count);
  for (let round = 0; round < 40; round++) {
    const letters = [...(round % 2 ? 'ab-/.' : 'ab- \'\\$"表😀')];
    const word = () => Array.from({ length: 1 + below(150) }, () => letters[below(letters.length)]);
    const words = Array.from({ length: 5 }, () => word().join(''));
    const lines = commandLines(commandText(words, 'posix'), 'posix');
    for (const line of lines.split('\n')) expect(line.length).toBeLessThanOrEqual(92);
    const script = `scree() { printf '%s\\n' "$@"; }; ${lines}`;
    expect(execFileSync('sh', ['-c', script], { encoding: 'utf8' })).toBe(`${words.join('\n')}\n`);
  }
});

test('PowerShell goes on after a backtick, and adds up the pieces of a long word', () => {
  const start = 'A'.repeat(87);
  const command = commandText(['reduce', `${start}'s b.csv`, '-k', '2'], 'powershell');
  expect(commandLines(command, 'powershell').split('\n')).toEqual([
    'scree reduce `',
    `('${start}' +`,
    "'''s b.csv') `",
    '-k 2',
  ]);
});

test('a flag stays with its value', () => {
  const start = `scree reduce ${'a'.repeat(65)}.csv`;
  expect(commandLines(`${start} -o my-table.csv`, 'posix')).toBe(`${start} \\\n-o my-table.csv`);
});
