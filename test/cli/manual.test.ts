import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { describe, expect, test } from 'vitest';
import { withCurrentFlags } from '../../scripts/lib/flags-table.mjs';
import { expectClose, parseCsv, readJson, ROOT, scratchFolder } from '../support';
import {
  anchorsOf,
  callsIn,
  linesOf,
  linksOf,
  PAGES,
  partsOf,
  proseOf,
  spansIn,
  textOf,
} from './manual-pages';
import { SCREE } from './scree';

const COMMAND_LINE = 'docs/command-line.md';
const FILE_FORMATS = 'docs/file-formats.md';

/** The manual names the samples alone, and the README by their place in a clone. */
function folderWithSamples() {
  const folder = scratchFolder();
  for (const place of ['.', 'dist/samples'])
    cpSync(join(ROOT, 'dist', 'samples'), join(folder, place), { recursive: true });
  return folder;
}

function run(cwd, program, args) {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, encoding: 'utf8' });
  expect(status, `${args.join(' ')}\n${stderr}`).toBe(0);
  return { stdout, stderr };
}

const screeIn = (folder, args) => run(folder, process.execPath, [SCREE, ...args]);

const callsOf = ({ prose, language, code }) =>
  callsIn([...spansIn(prose), ...(language === 'sh' ? linesOf(code) : [])]);

const keysOf = (value) =>
  value instanceof Object
    ? Object.entries(value).flatMap(([key, inner]) => [key, ...keysOf(inner)])
    : [];

function keysNotNamedIn(text, results) {
  const named = new Set(spansIn(text).join().match(/\w+/g));
  return [...new Set(results.flatMap(keysOf))].filter((key) => isNaN(key) && !named.has(key));
}

test.each(PAGES)('every link and anchor in %s resolves', (page) => {
  const broken = linksOf(page).filter((link) => {
    const [path, anchor] = link.split('#');
    const target = path ? posix.join(posix.dirname(page), path) : page;
    return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test('the README links to every page', () => {
  expect(PAGES.slice(1).filter((page) => !linksOf('README.md').includes(page))).toEqual([]);
});

test.each(PAGES.filter((page) => partsOf(page).flatMap(callsOf).length > 0))(
  'the commands in %s run, and print what it shows',
  (page) => {
    const folder = folderWithSamples();
    let printed = '';
    for (const part of partsOf(page)) {
      const { prose, language, code } = part;
      for (const call of callsOf(part)) {
        const { stdout, stderr } = screeIn(folder, call);
        expect(stderr, call.join(' ')).not.toMatch(/(?:has|have) no effect/);
        printed = stdout + stderr;
      }
      if (language === 'csv') writeFileSync(join(folder, spansIn(prose).at(-1)), code);
      if (language === 'text') for (const line of linesOf(code)) expect(printed).toContain(line);
    }
  },
);

test('the table of flags is current; `npm run docs:flags` rewrites it', async () => {
  expect(textOf(COMMAND_LINE)).toBe(await withCurrentFlags(textOf(COMMAND_LINE)));
});

test('every flag that a page for users names is in that table', () => {
  const flagsIn = (text) => text.match(/(?<![\w-])--[a-z][\w-]*/g) ?? [];
  const known = flagsIn(
    textOf(COMMAND_LINE)
      .match(/^\| `.*?`/gm)
      .join(),
  );
  // These also name the switches of npm, Chromium and the scripts.
  const forUsers = PAGES.filter((page) => !/install|contributing|performance/.test(page));
  expect(
    forUsers.flatMap((page) => flagsIn(textOf(page))).filter((flag) => !known.includes(flag)),
  ).toEqual([]);
});

test('the manual names every key of the JSON, and of a model', () => {
  const folder = folderWithSamples();
  const results = [
    'inspect cars.csv',
    'compare cars.csv --outcome Origin --holdout 0.2',
    'fit cars.csv -k auto --outcome Origin --against Year --composite',
    'export cars.csv -o out.csv',
    'reduce cars.csv -k 2 --rotate promax --diagnostics --step sqrt@Cylinders --categories Origin --model m.json -o out.csv',
    'apply m.json cars.csv -o out.csv',
  ].map((line) => JSON.parse(screeIn(folder, [...line.split(' '), '--json']).stdout));
  expect(keysNotNamedIn(proseOf(COMMAND_LINE).split('\n## JSON\n')[1], results)).toEqual([]);

  const model = readJson(join(folder, 'm.json'));
  expect(keysNotNamedIn(proseOf(FILE_FORMATS), [model])).toEqual([]);
});

describe.each([
  {
    language: 'python',
    interpreter: ['python3', '-c'],
    needs: 'import numpy',
    ending: 'np.savetxt("scores.csv", scores, delimiter=",", header="PC1,PC2")',
  },
  {
    language: 'r',
    interpreter: ['Rscript', '-e'],
    needs: 'library(jsonlite)',
    ending: 'write.csv(scores, "scores.csv", row.names = FALSE, na = "")',
  },
])('the $language script', ({ language, interpreter: [program, inline], needs, ending }) => {
  const isInstalled = spawnSync(program, [inline, needs]).status === 0;

  test
    .runIf(isInstalled)
    .each([
      '--log --missing mean --flip 2',
      '--scores whitened',
      '--scores uncentred --scale range --flip 1',
      '--rotate promax --flip 1',
    ])('gives the scores of a model made with %s', (flags) => {
    const folder = folderWithSamples();
    const call = `reduce cars.csv -k 2 ${flags} --model cars.model.json -o -`;
    const expected = parseCsv(screeIn(folder, call.split(' ')).stdout).numbers;
    const { code } = partsOf(FILE_FORMATS).find((part) => part.language === language);
    writeFileSync(join(folder, 'script'), `${code}${ending}\n`);
    run(folder, program, ['script']);
    const found = readFileSync(join(folder, 'scores.csv'), 'utf8').replaceAll('\r', '');
    expectClose(
      parseCsv(found).numbers,
      expected.map((row) => row.slice(-2)),
    );
  });
});
