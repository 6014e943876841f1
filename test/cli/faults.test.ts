import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { failure, folderWith, LARGE, preloading, SMALL } from './faults';
import { isWindows, output, SCREE, scree, screeWith } from './scree';

const inShell = (script, ...args) =>
  spawnSync('sh', ['-c', script, 'sh', process.execPath, SCREE, ...args], { encoding: 'utf8' });

test('paths may have spaces and Chinese characters', () => {
  const { input, at } = folderWith(SMALL);
  output('fit', input, '-k', 2, '--model', at('模型 1.json'));
  for (const name of ['结果 1.csv', '结果 1.xlsx', '结果 1.parquet']) {
    output('apply', at('模型 1.json'), input, '-o', at(name));
    expect(JSON.parse(output('inspect', at(name), '--json')).rows).toBe(200);
  }
});

test('of several files, none is changed unless all can be written', () => {
  const { input, at, expectUntouched } = folderWith(
    SMALL,
    'out.csv',
    'out-k1.csv',
    'out-scores.csv',
  );
  const blocked = ['out-k2.csv', 'out-loadings.csv', 'model.json'].map(at);
  for (const path of blocked) fs.mkdirSync(path);
  for (const [command, ...flags] of [
    ['reduce', '-k', '1,2'],
    ['reduce', '--model', at('model.json')],
    ['export', '--tables', 'scores,loadings'],
  ])
    expect(scree(command, input, '-o', at('out.csv'), ...flags)).toMatchObject(
      failure('is a folder'),
    );
  for (const path of blocked) fs.rmdirSync(path);
  expectUntouched();
});

describe('where another program holds a file', () => {
  /** Windows refuses a rename onto such a file. `times` has, by name, how often and after how many. */
  const holding = (code, times) =>
    preloading(`const fs = require('node:fs');
      const [times, counts] = [${JSON.stringify(times)}, {}];
      const rename = async (from, to) => {
        const left = { after: 0, refused: 0, ...times[require('node:path').basename(to)] };
        const tries = (counts[to] = (counts[to] ?? 0) + 1) - left.after;
        if (tries <= 0 || tries > left.refused) return fs.renameSync(from, to);
        throw Object.assign(new Error(), { code: '${code}', syscall: 'rename' });
      };
      fs.promises.rename = rename;
      fs.rename = require('node:util').callbackify(rename);`);
  const ALWAYS = 1e9;
  const exportThree = ({ input, at }, flags) =>
    screeWith(flags, 'reduce', input, '-k', '1,2,3', '-o', at('out.csv'));

  test.each(['EPERM', 'EBUSY', 'EACCES'])('for a moment (%s), the export waits', (code) => {
    const place = folderWith(SMALL, 'out-k1.csv', 'out-k2.csv');
    expect(exportThree(place, holding(code, { 'out-k2.csv': { refused: 2 } })).status).toBe(0);
    expect(
      place
        .others()
        .sort()
        .map((name) => fs.readFileSync(place.at(name), 'utf8').split('\n')[0]),
    ).toEqual(['PC1', 'PC1,PC2', 'PC1,PC2,PC3']);
  });

  test('for good, it is named, and the files before it are put back', () => {
    const place = folderWith(SMALL, 'out-k1.csv', 'out-k3.csv');
    expect(
      exportThree(place, holding('EPERM', { 'out-k3.csv': { refused: ALWAYS } })),
    ).toMatchObject(failure('out-k3.csv cannot be written'));
    place.expectUntouched();
  });

  test('and a file cannot be put back either, both are named', () => {
    const place = folderWith(SMALL, 'out-k1.csv');
    const times = {
      'out-k1.csv': { after: 1, refused: ALWAYS },
      'out-k3.csv': { refused: ALWAYS },
    };
    const { status, stderr } = exportThree(place, holding('EBUSY', times));
    expect(status).toBe(1);
    expect(stderr).toMatch(/out-k3\.csv cannot be written.* out-k1\.csv already holds the new/);
    expect(place.others()).toEqual(['out-k1.csv']);
  });
});

const isRoot = process.getuid?.() === 0;

// Under Wine, root has no way to give up its rights.
test.skipIf(isWindows && isRoot)('a read-only file is not replaced', () => {
  const { folder, input, at, expectUntouched } = folderWith(SMALL, 'out.csv');
  for (const path of [folder, join(folder, '..')]) fs.chmodSync(path, 0o777);
  fs.chmodSync(at('out.csv'), 0o444);
  // Root may write anything, so it gives up its rights for this call.
  const asUser = isRoot ? ['-e', 'require(process.argv[1]); process.setuid(65534)'] : [];
  expect(screeWith(asUser, 'reduce', input, '-o', at('out.csv'))).toMatchObject(
    failure('read-only'),
  );
  expectUntouched();
});

describe.skipIf(isWindows)('with no room (this needs ulimit)', () => {
  test.each(['out.csv', 'out.xlsx', 'out.parquet'])('the older %s survives', (name) => {
    const { input, at, expectUntouched } = folderWith(SMALL, name);
    expect(inShell('ulimit -f 1; exec "$@"', 'reduce', input, '-o', at(name))).toMatchObject(
      failure('Choose another disk'),
    );
    expectUntouched();
  });

  test('to unpack a file, the temporary folder is named', () => {
    const { input } = folderWith(gzipSync(LARGE, { level: 1 }));
    expect(inShell('ulimit -f 1; exec "$@"', 'fit', input)).toMatchObject(
      failure('temporary folder'),
    );
  });
});

test.skipIf(isWindows || !fs.existsSync('/dev/full'))(
  'a full disk is named (this needs /dev/full)',
  () => {
    const { input } = folderWith(SMALL);
    expect(scree('reduce', input, '-o', '/dev/full')).toMatchObject(failure('is full'));
    expect(inShell('exec "$@" > /dev/full', 'reduce', input, '-o', '-')).toMatchObject(
      failure('standard output is full'),
    );
  },
);

describe.skipIf(isWindows)('mid-way (this needs signals and named pipes)', () => {
  /** The second file is a pipe that nobody reads yet, so the export cannot get past the first. */
  async function heldUp(table = SMALL) {
    const place = folderWith(table, 'out-k1.csv');
    const pipe = place.at('out-k2.csv');
    spawnSync('mkfifo', [pipe]);
    const args = ['reduce', place.input, '-k', '1,2', '-o', place.at('out.csv')];
    const child = spawn(process.execPath, [SCREE, ...args]);
    const ended = Promise.all([once(child, 'exit'), text(child.stderr)]).then(
      ([[status], stderr]) => (fs.rmSync(pipe), { status, stderr }),
    );
    await expect.poll(() => place.others().length, { timeout: 100_000 }).toBe(3);
    const letGo = () => {
      const reader = spawn('cat', [pipe], { stdio: 'ignore' });
      return ended.finally(() => reader.kill());
    };
    return { ...place, child, ended, letGo };
  }

  test('a kill spares the old file, and the next export clears up', async () => {
    const { input, at, others, child, ended, expectUntouched } = await heldUp();
    const exportAnother = () => {
      output('reduce', input, '-o', at('other.csv'));
      fs.rmSync(at('other.csv'));
    };
    exportAnother();
    expect(others(), 'A running export is left alone').toHaveLength(3);
    child.kill('SIGKILL');
    await ended;
    expect(others()).toHaveLength(2);
    exportAnother();
    expectUntouched();
  });

  test.each(['SIGINT', 'SIGTERM'])('%s changes none of the files', async (signal) => {
    const { child, letGo, expectUntouched } = await heldUp();
    child.kill(signal);
    expect(await letGo()).toEqual({ status: 130, stderr: expect.stringContaining('Cancelled') });
    expectUntouched();
  });

  test('a large source that is deleted is still read to its end', async () => {
    const { input, at, letGo } = await heldUp(LARGE);
    fs.rmSync(input);
    expect((await letGo()).status).toBe(0);
    expect(fs.readFileSync(at('out-k1.csv'), 'utf8').trim().split('\n')).toHaveLength(
      1 + 200 * 1201,
    );
  });
});

test.each([
  ['dies', 'process.exit(1)'],
  ['runs out of memory', 'for (const held = []; ; ) held.push(Array(1e5).fill(0.5))'],
  ['is refused memory', 'globalThis.Float64Array = function () { new ArrayBuffer(2 ** 52); }'],
])('a thread that %s during an export is reported', (_what, fault) => {
  const { input, at, expectUntouched } = folderWith(LARGE, 'out.csv');
  const sabotage = preloading(`require('node:worker_threads').parentPort?.on('message', (task) => {
    if (task.params?.[0] === 'writeRows') { ${fault} }
  })`);
  const flags = ['--max-old-space-size=100', ...sabotage];
  expect(screeWith(flags, 'reduce', input, '-o', at('out.csv'))).toMatchObject(
    failure('lack of memory'),
  );
  expectUntouched();
});
