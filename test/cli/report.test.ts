import { execFileSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { csvOf, fixture, MICE, parseCsv, randomRows, scratchFile, scratchFolder } from '../support';
import { json, output, SCREE, scree } from './scree';

const TABLE = fixture('stored/training.csv');
const SIGNS = { amp: '&', lt: '<', gt: '>', quot: '"' };

const report = (...args) => output('report', ...args, '-o', '-');
const unescaped = (html) => html.replace(/&(\w+);/g, (_, name) => SIGNS[name]);
const textOf = (html) =>
  unescaped(html.replace(/<[^>]*>/g, ' ').replace(/[ \u00a0]+/g, ' ')).trim();
const all = (html, pattern) => [...html.matchAll(pattern)].map(([, found]) => found);
const charts = (html) => all(html, /<svg [^>]*>\s*<title>(.*?)</g);
const methods = (html) => textOf(/<p class="methods">.*?<\/p>/.exec(html)[0]);
const command = (html) => unescaped(/<code>(.*?)<\/code>/s.exec(html)[1]);
const percent = (share) => `${(100 * share).toFixed(1)}%`;

/** The table under a heading, with its row of headings first. */
function tableUnder(html, heading) {
  const [table] = /<table>.*?<\/table>/s.exec(html.slice(html.indexOf(heading)));
  return all(table, /<tr>(.*?)<\/tr>/gs).map((row) =>
    all(row, /<t[hd][^>]*>(.*?)<\/t[hd]>/gs).map(textOf),
  );
}

test('the worked example has its known numbers', () => {
  const html = report(scratchFile('mice.csv', MICE), '--scale', 'none');
  expect(tableUnder(html, '>Eigenvalues<').slice(1)).toEqual([
    ['PC1', '21.2840', '96.3%', '96.3%'],
    ['PC2', '0.8093', '3.7%', '100.0%'],
  ]);
  expect(methods(html)).toMatch(
    /6 observations of 2 variables.*centred but not scaled.*covariance matrix.*One component was retained.*at least 95%.*96\.3%/,
  );
  expect(charts(html)).toEqual([
    'Scree plot',
    'Reconstruction error',
    'Scores',
    'Loadings',
    'Correlation circle',
    'T² against Q',
  ]);
});

test('a list of k is compared as by scree compare, and its largest is kept', () => {
  const flags = ['-k', '3,1,2', '--holdout', '0.2'];
  const [html, { choices, suggestedK }] = [
    report(TABLE, ...flags),
    json('compare', TABLE, ...flags),
  ];
  expect(tableUnder(html, 'Choices side by side').slice(0, 4)).toEqual([
    ['', 'k = 1', 'k = 2', 'chosen k = 3'],
    ['Variance kept', ...choices.map((each) => percent(each.variance))],
    ['Error ratio', ...choices.map((each) => percent(each.errorRatio))],
    ['Error of held-out rows', ...choices.map((each) => percent(each.holdoutErrorRatio))],
  ]);
  expect(
    tableUnder(html, 'What the rules suggest')
      .slice(1)
      .map((row) => row[1]),
  ).toEqual(Object.values(suggestedK).map((k) => `k = ${k}`));
});

test('the outliers are those of the export, each with its own row and name', () => {
  const rows = randomRows(150, 5).map((row, at) => [`item-${at + 1}`, ...row]);
  rows[40][2] = 60;
  rows[3][1] = '';
  const file = scratchFile('items.csv', csvOf(rows, ['name', 'a', 'b', 'c', 'd', 'e']));
  const html = report(file, '-k', 2);
  const exported = parseCsv(output('reduce', file, '-k', 2, '--diagnostics', '-o', '-')).rows;
  const flagged = exported.filter((row) => /^(true|1|yes)$/i.test(row[5]));
  const listed = tableUnder(html, 'All outliers, worst first').slice(1);
  expect(listed.map(([, name]) => name).sort()).toEqual(flagged.map(([name]) => name).sort());
  expect(listed[0][0]).toBe('41');
  for (const [row, name, , t2, q] of listed) {
    const [label, , , ...distances] = exported[row - 1];
    expect([name, t2, q]).toEqual([
      label,
      ...distances.slice(0, 2).map((x) => Number(x).toFixed(4)),
    ]);
  }
  // 149 × (1 − 0.95²) is 14.5.
  expect(methods(html)).toContain(
    `${flagged.length} of the 149 exceeded a limit, against about 15`,
  );
});

test('every note is there, and the methods say all that was done', () => {
  const rows = randomRows(60, 3).map((row, at) => [...row.map(Math.abs), 7, at % 6 ? 'a' : 'b']);
  rows[1][0] = rows[2][1] = '';
  const file = scratchFile('gaps.csv', csvOf(rows, ['u', 'v', 'w', 'same', 'set']));
  const flags = ['-k', 2, '--log', '--holdout', 'set=b', '--rotate', 'varimax', '--divisor', 'n'];
  const html = report(file, ...flags);
  const { notes } = json('fit', file, ...flags);
  expect(notes.length).toBeGreaterThan(1);
  for (const { message } of notes) expect(textOf(html)).toContain(message.split(' (To change')[0]);
  expect(html).toContain('60 read, 48 in the fit, 2 left out for gaps, 10 held out.');
  expect(methods(html)).toMatch(
    /48 observations of 3 .* 2 observations were excluded for missing .* 10 observations with the value “b” in set .* One constant .* ln\(1 \+ x\).* divisor n\).* varimax .* held-out/,
  );
  expect(methods(report(file, '--missing', 'mean'))).toMatch(/60 obs.*replaced by the mean/);
});

test.skipIf(process.platform === 'win32')('its command writes the same reduced table', () => {
  const file = scratchFile(
    `it's $HOME & <co> ${'a-long-name-'.repeat(8)}.csv`,
    readFileSync(TABLE),
  );
  const flags = ['-k', 2, '--scale', 'range', '--scores', 'whitened', '--holdout', '0.25'];
  const script = `scree() { "$NODE" "$SCREE" "$@"; }; ${command(report(file, ...flags))}`;
  const env = { ...process.env, NODE: process.execPath, SCREE };
  execFileSync('sh', ['-c', script], { cwd: dirname(file), env, stdio: 'pipe' });
  const written = readdirSync(dirname(file)).find((name) => name.endsWith('-reduced-k2.csv'));
  expect(readFileSync(join(dirname(file), written), 'utf8')).toBe(
    output('reduce', file, ...flags, '-o', '-'),
  );
});

test('names and labels stay text, and nothing is run or loaded', () => {
  const names = [
    '<script>alert(1)</script>',
    '</title></svg><img src=x onerror=alert(1)>',
    '" onload="alert(1)',
    '<!-- &amp; ]]> {k}',
    '</style><link rel=stylesheet href=a.css>',
  ];
  const quoted = (text) => `"${text.replaceAll('"', '""')}"`;
  const rows = randomRows(90, 5).map((row, at) => [
    quoted(`<b id=${at}>`),
    quoted(names[at % 3]),
    ...row,
  ]);
  rows[0][2] = 9;
  const header = ['<iframe>', '<h1>\u202e', ...names].map(quoted);
  const html = report(scratchFile('a&amp;b.csv', csvOf(rows, header)), '-k', 2);

  const elements = new Set(all(html, /<([^\s/>]+)/g));
  const attributes = all(html, /<\w+( [^>]*)>/g).flatMap((each) => all(each, / ([\w-]+)="[^"]*"/g));
  for (const name of ['script', 'img', 'link', 'iframe', 'b', '!--'])
    expect(elements).not.toContain(name);
  expect(attributes.filter((name) => /^on|src|href/.test(name))).toEqual([]);
  expect(all(html, /url\((\w+)/g)).toEqual(['data']);
  expect(all(html, /<h1>(.*?)<\/h1>/g).map(unescaped)).toEqual(['a&amp;b.csv']);
  expect(html).not.toContain('\u202e');
  for (const text of [...names, '<iframe>', '<b id=0>']) expect(textOf(html)).toContain(text);
});

test.each([
  [
    'one feature',
    randomRows(20, 1),
    [],
    ['Scores', 'T² of each row'],
    /no k to choose.*With one feature/s,
  ],
  ['k = rank', randomRows(20, 3), ['-k', 3], ['T² of each row'], /no Q is left to draw/],
  ['k = n − 1', randomRows(3, 4), ['-k', 2], ['Correlation circle'], /T² against Q: not drawn/],
  ['two rows', randomRows(2, 3), [], ['Loadings of PC1'], /Correlation circle: not drawn/],
  [
    'one rotated',
    randomRows(20, 3),
    ['-k', 1, '--rotate', 'varimax'],
    ['T² against Q'],
    /Correlation circle: not drawn/,
  ],
])('with %s it says why a chart is not there', (_, rows, flags, drawn, reason) => {
  const html = report(scratchFile('few.csv', csvOf(rows)), ...flags);
  expect(charts(html)).toEqual(expect.arrayContaining(drawn));
  expect(html).toMatch(reason);
  expect(html.replace(/base64,[^)]*/, '')).not.toMatch(/NaN|undefined|Infinity/);
});

test('it stays small for many rows, and for a spectrum of many features', () => {
  const tall = report(scratchFile('tall.csv', csvOf(randomRows(40_000, 4))), '-k', 2);
  expect(tall).toMatch(/of 40,000 rows: a sample, plus the extremes/);
  expect(tall.length).toBeLessThan(600_000);
  const names = Array.from({ length: 20_000 }, (_, at) => `${400 + at} nm`);
  const wide = report(scratchFile('wide.csv', csvOf(randomRows(12, 20_000), names)), '-k', 10);
  expect(charts(wide).filter((title) => title.startsWith('PC'))).toHaveLength(10);
  expect(wide.length).toBeLessThan(600_000);
});

test('a wrong call writes nothing, least of all over the table', () => {
  const folder = scratchFolder();
  const file = join(folder, 'table.csv');
  copyFileSync(TABLE, file);
  for (const [flags, message] of [
    [['-o', file], /table\.csv/],
    [['-o', join(folder, 'a.pdf')], /would not be a PDF/],
    [['-k', '2,99', '-o', join(folder, 'a.html')], /99/],
    [['-k', '1,2,3,4,5,6,7,8,9', '-o', join(folder, 'a.html')], /up to 8 values/],
  ]) {
    const { status, stderr } = scree('report', file, ...flags);
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  }
  expect(readdirSync(folder)).toEqual(['table.csv']);
  expect(readFileSync(file, 'utf8')).toBe(readFileSync(TABLE, 'utf8'));
});

test('--model and --json do as they do for fit', () => {
  const folder = scratchFolder();
  const [page, model] = ['a.html', 'a.json'].map((name) => join(folder, name));
  const printed = json('report', TABLE, '-k', 2, '-o', page, '--model', model);
  expect(printed).toEqual({ ...json('fit', TABLE, '-k', 2), files: [page] });
  expect(readdirSync(folder)).toEqual(['a.html', 'a.json']);
});

test('the methods tell of filled levels, and of a share that a condition has thinned', () => {
  const rows = randomRows(30, 3).map((row, at) => [
    ['oak', 'ash', ''][at % 3],
    at < 25 ? 'in' : 'out',
    ...row,
  ]);
  const table = scratchFile('kinds.csv', ['kind,set,a,b,c', ...rows].join('\n'));
  const flags = ['--categories', 'kind', '--missing', 'mean', '--holdout', 0.2];
  expect(methods(report(table, ...flags, '--where', 'set = in'))).toMatch(
    /less any that were excluded.*Where kind was missing \(10 observations\)/,
  );
});

test('a project brings its pins and its rows left out, and the command names it', () => {
  const project = fixture('stored/version-1.scree');
  const html = report(project);
  expect(tableUnder(html, 'Choices side by side')[0]).toEqual(['', 'k = 1', 'chosen k = 3']);
  expect(textOf(html)).toMatch(/Rows left out by hand \(2\) 3 \(\S+\) and 4 \(\S+\) /);
  expect(methods(html)).toMatch(/excluded by hand.*20%, drawn at random with seed 7.*Pareto.*99%/);
  expect(html).toContain('Kaiser–Meyer–Olkin');
  expect(command(html)).toMatch(/^scree reduce .*version-1\.scree.*-o/s);
  expect(textOf(html)).toContain('Coloured by yield');
  // The project alone would give another result.
  expect(report(project, '--scale', 'none')).toContain('No command can be given');
});

test('the heat map names each of its features', () => {
  for (const count of [11, 30]) {
    const html = report(
      scratchFile(
        'many.csv',
        csvOf(
          randomRows(50, count),
          Array.from({ length: count }, (_, at) => `f${(at * 7) % 31}`),
        ),
      ),
      '-k',
      4,
    );
    const [heatMap] = /<title>Loadings<.*?<\/svg>/s.exec(html);
    expect(all(heatMap, />(f\d+)</g)).toHaveLength(count);
  }
});

test('the held-out error says how many rows it is of', () => {
  const rows = randomRows(40, 3).map((row, at) => [...row, at % 4 ? 'a' : 'b']);
  const said = () =>
    methods(
      report(scratchFile('sets.csv', csvOf(rows, ['u', 'v', 'w', 'set'])), '--holdout', 'set=b'),
    );
  expect(said()).toContain('for the held-out observations.');
  rows[4][0] = '';
  expect(said()).toMatch(
    /The 10 observations .* the 9 held-out observations without missing values/,
  );
});

test('the methods give the rotated shares, and do not rotate a lone component', () => {
  const flags = ['-k', 3, '--rotate', 'varimax'];
  const { rows } = parseCsv(
    output('export', TABLE, ...flags, '--tables', 'eigenvalues', '-o', '-'),
  );
  const [a, b, c] = rows.map((row) => percent(row[5]));
  expect(methods(report(TABLE, ...flags))).toMatch(
    new RegExp(
      `Before rotation, the first explains ${percent(rows[0][2])}.* the components explain ${a}, ${b},? and ${c} of`,
    ),
  );
  const call = ['export', TABLE, '-k', 1, '--rotate', 'varimax', '--tables', 'loadings', '-o', '-'];
  expect(scree(...call)).toMatchObject({
    status: 0,
    stderr: expect.not.stringContaining('rotated'),
  });
  const lone = report(TABLE, '-k', 1, '--rotate', 'varimax');
  expect(lone).not.toMatch(/\brotated\b/i);
  expect(methods(lone)).toContain('Scores were scaled to unit variance.');
});

test('it says how the user had the table read', () => {
  const lines = ['gene;a;b;c;d', 'g1;1,5;2;3;9', 'g2;4;-999;1;2', 'g3;2;7;5;1', 'end;0;0;0;0'];
  const flags =
    '--transpose --na=-999 --delimiter semicolon --decimal comma --encoding UTF-8 --header-row 1 --footer-rows 1';
  const text = textOf(report(scratchFile('genes.csv', lines.join('\n')), ...flags.split(' ')));
  expect(text).toMatch(
    /Encoding UTF-8 Separator Semicolon Decimal mark Comma: 1,5 Header row 1 Last rows skipped 1 Layout Rows and columns were swapped.* Also read as missing “-999”/i,
  );
});

test('the eigenvalues go on past k', () => {
  const file = scratchFile('many.csv', csvOf(randomRows(80, 50)));
  const names = (k, heading) =>
    tableUnder(report(file, '-k', k), heading)
      .slice(1)
      .map(([name]) => name);
  const run = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => `PC${from + at}`);
  expect(names(14, 'The first 17 of 50 eigenvalues')).toEqual(run(1, 17));
  expect(names(40, '18 of the 50 eigenvalues')).toEqual([...run(1, 12), '…', ...run(38, 43)]);
});

test('the rows with gaps are named, wherever in the file they lie', () => {
  const rows = randomRows(60_000, 3).map((row, at) => [`r${at + 1}`, ...row, at === 1 ? 'b' : 'a']);
  const said = (gaps) => {
    for (const row of gaps) rows[row - 1][1] = '';
    const file = scratchFile('gaps.csv', csvOf(rows, ['id', 'u', 'v', 'w', 'set']));
    return textOf(report(file, '--holdout', 'set=b'));
  };
  // Row 2 is held out, so its gap costs the fit nothing.
  expect(said([1, 2, 3, 45_000, 60_000])).toMatch(
    /for gaps \(4\) 1 \(r1\), 3 \(r3\), 45000 \(r45000\),? and 60000 \(r60000\) /,
  );
  expect(said(Array.from({ length: 50 }, (_, at) => 101 + at))).toMatch(
    /for gaps \(54\) 1 \(r1\), .* 134 \(r134\),? and 18 more /,
  );
});

test('the command follows the methods, so that no last page holds it alone', () => {
  expect(all(report(TABLE), /<h2>(.*?)</g).slice(1, 4)).toEqual([
    'Methods',
    'To reproduce this',
    'The choice of k',
  ]);
});
