import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, existsSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { csvOf, randomRows, scratchFile } from '../support';
import { plantedRows } from '../unit/planted';
import { output, SCREE, scree } from './scree';

/** Large enough for threads, and to be read from the disk in every pass. */
function tallFile(lastLine = '') {
  const rows = randomRows(120_000, 8).map((row, index) => [
    index % 1000 ? `r${index}` : `"r\n${index}"`,
    ...row,
  ]);
  return scratchFile('tall.csv', csvOf(rows) + lastLine);
}

test.each([
  ['tall', () => tallFile()],
  ['wide', () => scratchFile('wide.csv', csvOf(randomRows(90, 7000)))],
])('a %s table gives the same bytes on any count of threads', (_shape, write) => {
  const file = write();
  const [one, ...others] = [1, 2, 5].map((threads) =>
    output('reduce', file, '-k', 3, '--digits', 17, '-o', '-', '--threads', threads),
  );
  expect(one.length).toBeGreaterThan(5000);
  expect(others.map((result) => result === one)).toEqual([true, true]);
});

test('many blocks on many threads draw no warning from Node', () => {
  const rows = randomRows(1000, 4).map((row) => `${'label '.repeat(150)},${row}\n`);
  const file = scratchFile('long.csv', `name,a,b,c,d\n${rows.join('').repeat(56)}`);
  const { status, stderr } = scree('reduce', file, '-o', `${file}.out`, '--threads', 4);
  expect([status, stderr]).toEqual([0, expect.not.stringContaining('(node:')]);
});

test('every label stays with its own scores', () => {
  const rows = randomRows(200_000, 2).map(([value], index) => [
    `${value}`.replace('.', '_'),
    value,
    value * 2,
    index % 5,
  ]);
  const file = scratchFile('tall.csv', csvOf(rows));
  const lines = output('reconstruct', file, '--variance', 1, '-o', '-').trim().split('\n').slice(1);
  const strays = lines.filter((line, index) => {
    const [label, value] = line.replace(/^'/, '').split(',');
    return label !== rows[index][0] || !(Math.abs(value - rows[index][1]) < 1e-10);
  });
  expect([lines.length, strays]).toEqual([rows.length, []]);
});

test('a fault found on another thread is given with its line', () => {
  expect(scree('fit', tallFile('"open,1\n')).stderr).toContain('line 120122 is never closed');
});

test('a source that changes between passes is noticed', async () => {
  const file = tallFile();
  const child = spawn(process.execPath, [SCREE, 'reduce', file, '-o', '-', '--threads', '1']);
  // Until its output is read, the command cannot get far into the last pass.
  await once(child.stdout, 'readable');
  appendFileSync(file, 'late,1,2,3,4,5,6,7,8\n');
  child.stdout.resume();
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect([status, stderr]).toEqual([1, expect.stringContaining('has changed since it was read')]);
});

test('a reader that stops early ends the command quietly, with its model saved', async () => {
  const file = tallFile();
  const model = `${file}.json`;
  const child = spawn(process.execPath, [SCREE, 'reduce', file, '-o', '-', '--model', model]);
  await once(child.stdout, 'readable');
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect([status, stderr.includes('error'), existsSync(model)]).toEqual([0, false, true]);
});

test('two folds and quick noise find the rank of a table that is large on both sides', () => {
  const rows = plantedRows(14_000, 580, 6, 1).map((row) => row.map((x) => Math.round(100 * x)));
  const text = output('compare', scratchFile('planted.csv', csvOf(rows)), '-k', 2);
  expect(text).toMatch(/Parallel analysis +This rule keeps 6 components\. \d{3} tables/);
  expect(text).toMatch(/Cross-validation +This rule keeps 6 components\. 2 of 7 folds/);
});

test('a table too large to hold is refused by the count of its lines', () => {
  // Its rows are never parsed, so the unclosed quote among them is not met.
  const row = `${'1,'.repeat(99_999)}2\n`;
  const header = `${Array.from({ length: 100_000 }, (_, at) => `g${at}`)}\n`;
  const file = scratchFile('wide.csv', `${header}${row.repeat(40)}"${row}`);
  for (let rows = 0; rows < 2000; rows += 100) appendFileSync(file, row.repeat(100));
  expect(scree('fit', file).stderr).toContain('limit of 200,000,000 cells');
});
