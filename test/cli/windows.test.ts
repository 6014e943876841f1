import * as fs from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { readJson } from '../support';
import { failure, folderWith, LARGE, preloading, SMALL } from './faults';
import { isWindows, node, output, SCREE, scree, screeWith } from './scree';

/** With a drive and backslashes, which a path under Wine has not. */
const native = (path) => node(['-p', 'path.resolve(process.argv[1])', path]).stdout.trim();

const reducedText = (input) => output('reduce', input, '-k', 2, '-o', '-');

describe.runIf(isWindows)('a path on Windows', () => {
  test.each([
    ['backslashes', (path) => path],
    ['slashes', (path) => path.replaceAll('\\', '/')],
    ['other letter case', (path) => path.toUpperCase()],
    ['the prefix for long paths', (path) => `\\\\?\\${path}`],
  ])('with %s is read and written, and the input is known by it', (_how, spell) => {
    const { folder, input, at, others } = folderWith(SMALL, 'out.csv');
    const nativeFolder = native(folder);
    const [source, target] = [basename(input), 'out.csv'].map((name) =>
      spell(`${nativeFolder}\\${name}`),
    );
    output('reduce', source, '-k', 2, '-o', target);
    expect(others()).toEqual(['out.csv']);
    expect(fs.readFileSync(at('out.csv'), 'utf8')).toBe(reducedText(input));

    expect(scree('reduce', input, '-o', source).stderr).toContain('is the file being analysed');
    expect(fs.readFileSync(input, 'utf8')).toBe(SMALL);
  });

  test('may be relative, and several files are named after its last part', () => {
    const { folder, input, at } = folderWith(SMALL);
    fs.mkdirSync(at('Résumé v1.2'));
    const args = ['reduce', `.\\${basename(input)}`, '-k', '1,2', '-o', 'Résumé v1.2\\out.csv'];
    expect(node([SCREE, ...args], { cwd: folder }).status).toBe(0);
    expect(fs.readdirSync(at('Résumé v1.2')).sort()).toEqual(['out-k1.csv', 'out-k2.csv']);
  });

  test('may be longer than 260 characters', () => {
    const { input, at } = folderWith(SMALL);
    const deep = join(at('a'.repeat(150)), 'b'.repeat(150));
    fs.mkdirSync(deep, { recursive: true });
    output('reduce', input, '-o', `${native(deep)}\\out.csv`);
    expect(fs.readdirSync(deep)).toEqual(['out.csv']);
  });

  test.each(['what?.csv', 'at 12:30.csv', 'out.csv.', 'NUL', 'con.csv'])(
    'may not end in %s',
    (name) => {
      const { input, at, expectUntouched } = folderWith(SMALL);
      expect(scree('reduce', input, '-o', at(name))).toMatchObject(failure(`named “${name}”`));
      expectUntouched();
    },
  );

  test('leaves no folder in a model', () => {
    const { input, at } = folderWith(SMALL);
    output('fit', native(input), '--model', at('model.json'));
    expect(JSON.stringify(readJson(at('model.json')))).not.toContain('我的 数据');
  });
});

describe.runIf(isWindows)('a file that is locked as Excel locks it', () => {
  /** libuv's UV_FS_O_EXLOCK, which shares the file with nobody, not even its own process. */
  const EXCLUSIVE = 0x10000000;
  const locking = (path) =>
    preloading(`if (require('node:worker_threads').isMainThread)
      require('node:fs').openSync(${JSON.stringify(path)}, ${EXCLUSIVE});`);

  test('is named when it cannot be read', () => {
    const { input } = folderWith(SMALL);
    expect(screeWith(locking(input), 'fit', input)).toMatchObject(failure('has locked it'));
  });

  test.each(['out.csv', 'out.xlsx', 'out.parquet'])('is not replaced, as %s', (name) => {
    const { input, at, expectUntouched } = folderWith(SMALL, name);
    expect(screeWith(locking(at(name)), 'reduce', input, '-o', at(name))).toMatchObject(
      failure(`${name} cannot be written`),
    );
    expectUntouched();
  });

  test('keeps the other files of the export from being changed', () => {
    const { input, at, expectUntouched } = folderWith(SMALL, 'out-k1.csv', 'out-k3.csv');
    const args = ['reduce', input, '-k', '1,2,3', '-o', at('out.csv')];
    expect(screeWith(locking(at('out-k3.csv')), ...args)).toMatchObject(
      failure('out-k3.csv cannot be written'),
    );
    expectUntouched();
  });
});

describe.runIf(isWindows)('on Windows', () => {
  test('a pipe gets all of a large table, in UTF-8 and with plain line feeds', () => {
    const { input, at } = folderWith(LARGE.replace('x1', '身高'));
    const throughPipe = `process.stdout.write(
      child_process.execFileSync(process.execPath, process.argv.slice(1), { maxBuffer: 2 ** 30 }))`;
    const { stdout } = screeWith(['-e', throughPipe], 'reconstruct', input, '-o', '-');
    output('reconstruct', input, '-o', at('out.csv'));
    expect(stdout).toMatch(/^身高,x2,x3,x4\n/);
    expect(stdout === fs.readFileSync(at('out.csv'), 'utf8')).toBe(true);
  });

  test('a large packed table is read, and its temporary file is removed', () => {
    const { folder, input, others } = folderWith(gzipSync(LARGE, { level: 1 }));
    const temporaryHere = preloading(`process.env.TEMP = ${JSON.stringify(native(folder))}`);
    const { stdout } = screeWith(temporaryHere, 'fit', input, '--json');
    expect(JSON.parse(stdout).rows).toBe(200 * 1201);
    expect(others()).toEqual([]);
  });
});
