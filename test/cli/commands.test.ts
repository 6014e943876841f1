import {
  chmodSync,
  linkSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { expectClose, parseCsv, scratchFile } from '../support';
import { isWindows, json, output, scree, screeWith } from './scree';

const MICE = 'Mouse,Gene1,Gene2\nM1,10,6\nM2,11,4\nM3,8,5\nM4,3,3\nM5,2,2.8\nM6,1,1\n';
const mice = () => scratchFile('mice 鼠.csv', MICE);
const beside = (path, name) => join(dirname(path), name);

test('fit prints the result, the spectrum and the components', () => {
  const text = output('fit', mice(), '--scale', 'none');
  expect(text).toContain(
    '1 component keeps 96.3% of the variance in 2 features (6 of 6 rows used).',
  );
  expect(text).toMatch(/PC1 \* +21\.2840 +96\.34%/);
  expect(text).toMatch(/Gene2 +0\.3364/);
});

test('fit --json has the documented keys', () => {
  const result = json('fit', mice(), '--scale', 'none');
  expect(result).toMatchObject({
    rows: 6,
    rowsUsed: 6,
    features: ['Gene1', 'Gene2'],
    labels: ['Mouse'],
    k: 1,
  });
  expect(result.notes[0]).toMatchObject({
    code: 'textColumn',
    message: expect.stringContaining('Mouse'),
  });
  const total = 21.28401224 + 0.80932109;
  expectClose(
    [result.explained[0], result.errorRatio],
    [21.28401224 / total, 0.80932109 / total],
    1e-8,
  );
  expectClose(
    result.loadings,
    [0.94171069, 0.33642381].map((entry) => entry * Math.sqrt(21.28401224)),
    1e-7,
  );
});

test('reduce writes 15 digits to a file, and only the table to standard output', () => {
  const file = mice();
  const target = beside(file, 'out.csv');
  expect(output('reduce', file, '-k', 2, '--scale', 'none', '-o', target)).toBe('');
  const text = readFileSync(target, 'utf8');
  expect(text).toMatch(/^Mouse,PC1,PC2\nM1,4\.7199975\d{7},0\.826949/);
  expect(output('reduce', file, '-k', 2, '--scale', 'none', '-o', '-')).toBe(text);
  expect(readdirSync(dirname(file))).toHaveLength(2);
});

test('reconstruct with every component gives the table back', () => {
  expect(output('reconstruct', mice(), '--variance', '100%', '--digits', 12, '-o', '-')).toBe(MICE);
});

test('the column flags set the roles', () => {
  const file = scratchFile('t.csv', 'id,"a, b",c,d\n5,1,2,7\n9,4,1,3\n2,2,8,4\n');
  const header = (...flags) =>
    parseCsv(output('reduce', file, '-k', 1, '-o', '-', ...flags)).header;
  expect(header('--features', '"a, b",ID')).toEqual(['c', 'd', 'PC1']);
  expect(header('--exclude', 'c', '--ignore', 'id')).toEqual(['c', 'PC1']);
});

test('inspect shows how the file is read, and obeys the reading flags', () => {
  const file = scratchFile('t.csv', 'Trial\nname;a;b\nx;1,250;-999\ny;2,500;4\nz;7;5\n');
  expect(json('inspect', file)).toMatchObject({
    delimiter: ';',
    decimal: ',',
    headerRow: 2,
    rows: 3,
    labels: ['name'],
  });
  const { columns } = json(
    'inspect',
    file,
    '--decimal',
    '.',
    '--na',
    '-999',
    '--delimiter',
    'semicolon',
  );
  expect(columns.slice(1)).toMatchObject([{ max: 2500 }, { missing: 1, min: 4 }]);
  expect(output('inspect', file)).toMatch(/Separator +semicolon/);
  expect(scree('inspect', file).stderr).toContain('--decimal point');
});

test.each([[[]], [['fit']], [['reduce']], [['reconstruct']], [['inspect']]])(
  '--help explains scree %s',
  (command) => {
    expect(output(...command, '--help')).toContain(`Usage: scree ${command.join('')}`);
  },
);

test('a name cannot send escape codes to the terminal', () => {
  const { stdout, stderr } = scree(
    'fit',
    scratchFile(
      't.csv',
      '\x1b[2Jname of the row,\x1b[1mfirst feature\nrow one,1\nrow two,5\nrow three,4\n',
    ),
  );
  expect(stdout + stderr).toContain('first feature');
  expect(stdout + stderr).not.toContain('\x1b');
});

describe('bad input gets one plain message, and the old output stays', () => {
  test.each([
    ['an empty file', '', [], 1, 'empty'],
    ['one row', 'a,b\n1,2\n', [], 1, 'only one row'],
    ['no numeric column', 'a,b\nx,y\nz,w\n', [], 1, 'no numeric column'],
    ['only constant columns', 'a,b\n1,2\n1,2\n', [], 1, 'constant'],
    ['a binary file', Buffer.from(Array.from({ length: 999 }, (_, at) => at * 7)), [], 1, 'binary'],
    ['k of 0', MICE, ['-k', 0], 2, '1 or more'],
    ['k of 1.5', MICE, ['-k', 1.5], 2, 'whole number'],
    ['k beyond the rank', MICE, ['-k', 3], 2, 'from 1 to 2'],
    ['a threshold of 95', MICE, ['--variance', 95], 2, 'such as 95%'],
    ['both k and a threshold', MICE, ['-k', 1, '--variance', 0.9], 2, 'cannot be used with'],
    ['an unknown column', MICE, ['--exclude', 'Gene3'], 2, 'no column “Gene3”'],
    ['a column with two roles', MICE, ['--features', 'Gene1', '--ignore', 'Gene1'], 2, 'two roles'],
    ['an unknown scaling', MICE, ['--scale', 'z'], 2, 'standard, range, pareto, none'],
    ['an unknown encoding', MICE, ['--encoding', 'klingon'], 2, '“klingon”'],
  ])('%s', (_what, content, flags, status, message) => {
    const file = scratchFile('in.csv', content);
    const target = beside(file, 'out.csv');
    writeFileSync(target, 'old');
    const result = scree('reduce', file, '-o', target, ...flags);
    expect(result.stderr.trim().split('\n').at(-1)).toContain(message);
    expect(result.stderr).not.toMatch(/\n\s+at /);
    expect([
      result.status,
      readFileSync(target, 'utf8'),
      readdirSync(dirname(file)).length,
    ]).toEqual([status, 'old', 2]);
  });

  test('a file that is missing, or is a folder', () => {
    const file = mice();
    expect(scree('fit', beside(file, 'none.csv'))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('does not exist'),
    });
    expect(scree('fit', dirname(file))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('is a folder'),
    });
  });
});

describe('the output', () => {
  test('cannot go to a folder that is not there', () => {
    const file = mice();
    expect(scree('reduce', file, '-o', beside(file, 'none/out.csv'))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Choose another folder'),
    });
  });

  test.skipIf(isWindows)('cannot go to a folder that may not be written', () => {
    const file = mice();
    // Root may write anywhere, so it gives up its rights for this call.
    const asUser =
      process.getuid() === 0 ? ['-e', 'require(process.argv[1]); process.setuid(65534)'] : [];
    chmodSync(dirname(file), 0o555);
    const { status, stderr } = screeWith(asUser, 'reduce', file, '-o', beside(file, 'out.csv'));
    chmodSync(dirname(file), 0o755);
    expect([status, stderr]).toEqual([1, expect.stringContaining('may not write to the folder')]);
  });

  test.skipIf(isWindows).each([
    ['name', () => {}],
    ['symbolic link', symlinkSync],
    ['hard link', linkSync],
  ])('never replaces the input, by its %s', (how, link) => {
    const file = mice();
    const target = how === 'name' ? `${dirname(file)}/./mice 鼠.csv` : beside(file, 'link.csv');
    link(file, target);
    expect(scree('reduce', file, '-o', target).stderr).toContain('is the file being analysed');
    expect(readFileSync(file, 'utf8')).toBe(MICE);
  });

  test.skipIf(isWindows)('keeps a link a link, and a private file private', () => {
    const target = scratchFile('out.csv', 'old');
    chmodSync(target, 0o600);
    symlinkSync(target, beside(target, 'link.csv'));
    output('reduce', mice(), '-o', beside(target, 'link.csv'));
    expect(lstatSync(beside(target, 'link.csv')).isSymbolicLink()).toBe(true);
    expect([readFileSync(target, 'utf8').slice(0, 9), statSync(target).mode & 0o777]).toEqual([
      'Mouse,PC1',
      0o600,
    ]);
  });
});
