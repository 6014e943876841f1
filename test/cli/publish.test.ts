import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  csvOf,
  expectClose,
  fixture,
  hasPublicFiles,
  parseCsv,
  publicFile,
  readJson,
  scratchFile,
  scratchFolder,
} from '../support';
import { json, output, scree } from './scree';

const R = readJson(fixture('publish.json'));
const CALL = [fixture('tables.csv'), '-k', 3, '--holdout', 'set=test'];
const table = (...call) => parseCsv(output(...call, '-o', '-'));
const columns = ({ header, numbers }, ...names) =>
  numbers.map((row) => names.map((name) => row[header.indexOf(name)]));

function exported(...call) {
  const folder = scratchFolder();
  output('export', ...call, '-o', join(folder, 'x.csv'));
  return Object.fromEntries(
    readdirSync(folder).map((file) => [
      file.slice(2, -4),
      parseCsv(readFileSync(join(folder, file), 'utf8')),
    ]),
  );
}

test.each([
  ['standard', []],
  ['unscaled', ['--scale', 'none']],
  ['promax', ['--rotate', 'promax']],
])('the %s tables, composite and ranks are those of R', (name, flags) => {
  const expected = R[name];
  const tables = exported(...CALL, ...flags, '--composite', '--cut-off', 0);
  const values = (of, start, end) =>
    tables[of].numbers.slice(start, end).map((row) => row.slice(1));
  expect(tables.loadings_table.rows.slice(0, 6).map(([feature]) => feature)).toEqual(
    expected.order.map((feature) => `x${feature}`),
  );
  expectClose(values('loadings_table', 0, 6), expected.pattern, 1e-6);
  expectClose(
    values('loadings_table', 6, 12),
    expected.footer.map((row) => [...row, NaN]),
    1e-6,
  );
  expectClose(columns(tables.scores, 'composite', 'rank'), expected.ranking, 1e-6);
  expectClose(columns(tables.composite_weights, 'Weight').slice(0, 6), expected.weights, 1e-6);
  if (name !== 'promax') return expect(tables).not.toHaveProperty('structure_table');
  expectClose(values('structure_table', 0, 6), expected.structure, 1e-6);
  expectClose(
    values('component_correlations'),
    expected.correlations.map((row, a) => row.map((value, b) => (b > a ? NaN : value))),
    1e-6,
  );
});

describe('the loadings table', () => {
  const ASKED = ['--tables', 'loadings_table'];

  test('hides what is below the cut-off, and marks what reaches it twice', () => {
    const { rows, numbers } = table('export', ...CALL, ...ASKED, '--cut-off', 0.5);
    const loadings = R.standard.pattern.map((row) => row.slice(0, 3));
    const shown = loadings.map((row) => row.map((value) => (Math.abs(value) < 0.5 ? NaN : value)));
    expectClose(
      numbers.slice(0, 6).map((row) => row.slice(1, 4)),
      shown,
    );
    const crosses = shown.map((row) => row.filter(Number.isFinite).length > 1);
    expect(new Set(crosses).size).toBe(2);
    expect(rows.slice(0, 6).map(([name]) => name.endsWith(' †'))).toEqual(crosses);
    expect(scree('export', ...CALL, '--cut-off', 30, '-o', '-').stderr).toContain('from 0 to 1');
  });

  test('has the variable labels of the file and the names of the components', () => {
    const call = [fixture('datasets/coded.sav'), '--features', 'q1,q2', '-k', 1, '--names', 'Joy'];
    const { header, rows } = table('export', ...call, ...ASKED, '--cut-off', 0);
    expect(header).toEqual(['Feature', 'Variable label', 'Joy', 'Communality']);
    expect(rows.find(([name]) => name === 'q1')[1]).toBe('I enjoy surveys');
  });

  test('is in the report with KMO, Bartlett and the ranking, and names stay text', () => {
    const rows = parseCsv(readFileSync(CALL[0], 'utf8')).rows;
    const file = scratchFile('t.csv', csvOf(rows, ['id', 'set', '<i>', ...'bcdef']));
    const html = output('report', file, '-k', 2, '--rotate', 'oblimin', '--composite', '-o', '-');
    for (const text of ['Pattern matrix', 'Structure matrix', 'Cronbach’s α', 'KMO', 'Bartlett'])
      expect(html).toContain(text);
    expect(html).toMatch(/Indicator weights.*Ranking/s);
    expect(html).toMatch(/--composite/);
    expect(html).not.toContain('<i>');
  });
});

describe('--composite', () => {
  test.skipIf(!hasPublicFiles)('ranks the states as the reference does, without a warning', () => {
    const job = readJson(publicFile('jobs.json')).find(({ best }) => best);
    const [command, file, ...flags] = job.arguments;
    const { stdout, stderr } = scree(command, publicFile(file), ...flags, '-o', '-');
    expect(stderr).not.toContain('warning');
    const ranked = parseCsv(stdout).rows.sort((a, b) => a.at(-1) - b.at(-1));
    expect(ranked.slice(0, 3).map(([name]) => name)).toEqual(job.best);
    expectClose(
      ranked.slice(0, 3).map((row) => Number(row.at(-2))),
      job.bestScores,
    );
    expect(ranked.slice(-3).map(([name]) => name)).toEqual(job.worst.toReversed());
  });

  const TOWNS = 'pay,jobs,parks\n1,2,1\n4,4,5\n,3,3\n4,4,5\n6,7,6\n2,1,3\n';

  test('ties share a rank, a row without scores keeps its place, and a flip is obeyed', () => {
    const call = ['reduce', scratchFile('towns.csv', TOWNS), '-k', 1, '--composite'];
    expectClose(columns(table(...call), 'rank'), [5, 2, NaN, 2, 1, 4]);
    expectClose(columns(table(...call, '--flip', 1), 'rank'), [1, 3, NaN, 3, 5, 2]);
  });

  test('every command warns of an indicator that counts against its direction', () => {
    const call = [scratchFile('towns.csv', TOWNS), '-k', 1, '--step', 'reverse@parks'];
    const [folder, warning] = [scratchFolder(), /warning: .*higher values of parks raise/];
    const model = join(folder, 'model.json');
    for (const command of [
      ['fit', ...call, '--model', model],
      ['reduce', ...call, '-o', '-'],
      ['report', ...call, '-o', '-'],
      ['apply', model, call[0], '-o', '-'],
    ])
      expect(scree(...command, '--composite').stderr, command[0]).toMatch(warning);
    expect(json('fit', ...call, '--composite').composite.indicators).toMatchObject([
      { name: 'pay', better: 'more', countsAgainst: false },
      { name: 'jobs', better: 'more', countsAgainst: false },
      { name: 'parks', better: 'less', countsAgainst: true },
    ]);
  });

  test('ranks run over all blocks, and few digits change neither a rank nor an original', () => {
    const count = 250_000;
    const valueOf = (row) => 100_000 + ((row * 7919) % count);
    const rows = Array.from({ length: count }, (_, row) => [
      valueOf(row),
      valueOf(row) + 0.125,
      'x'.repeat(12),
    ]);
    const file = scratchFile('long.csv', csvOf(rows, ['a', 'b', 'note']));
    const flags = ['--features', 'a,b', '-k', 1, '--composite', '--keep-features', '--digits', 2];
    const { numbers } = table('reduce', file, ...flags);
    expect(numbers).toHaveLength(count);
    const isWrong = ([, a, b, score, , rank], row) =>
      a !== rows[row][0] ||
      b !== rows[row][1] ||
      rank !== 100_000 + count - a ||
      score !== Number(score.toPrecision(2));
    expect(numbers.findIndex(isWrong)).toBe(-1);
  }, 60_000);
});

describe('--keep-features', () => {
  const TRAINING =
    'name,cost,same,kind,rank,site\na,1.5,7,u,0.3,p\nb,NA,7,v,1.2,q\nc,4,7,u,2.2,p\nd,9,7,v,0.1,q\ne,3,7,u,5,p\n';
  const FLAGS = ['--keep-features', '--composite'];

  function trained() {
    const model = join(scratchFolder(), 'model.json');
    const roles = ['--exclude', 'name,site', '--categories', 'kind', '--step', 'sqrt'];
    const call = [scratchFile('train.csv', TRAINING), ...roles, '-k', 2, '--model', model];
    return { model, reduced: table('reduce', ...call, ...FLAGS) };
  }

  test('reduce and apply write the same columns, whatever the order of the new ones', () => {
    const { model, reduced } = trained();
    expect(reduced.header.join()).toBe('name,kind,site,cost,same,rank_2,PC1,PC2,composite,rank');
    expect(reduced.rows[1].join()).toBe('b,v,q,,7,1.2,,,,');
    const shuffled = scratchFile('test.csv', 'site;rank;kind;same;cost;name\np;0,3;u;7;1,5;a\n');
    const applied = table('apply', model, shuffled, ...FLAGS);
    expect(applied.header).toEqual(reduced.header);
    expect(applied.rows[0].slice(0, 6)).toEqual(['a', 'u', 'p', '1.5', '7', '0.3']);
    expectClose(applied.numbers[0].slice(6, 9), reduced.numbers[0].slice(6, 9));
  });

  test('a lacking constant keeps its column, and other labels draw a warning', () => {
    const file = scratchFile('test.csv', 'rank,kind,cost,name,more\n0.3,u,1.5,a,z\n');
    const { stdout, stderr } = scree('apply', trained().model, file, ...FLAGS, '-o', '-');
    expect(parseCsv(stdout).rows[0].slice(0, 6)).toEqual(['a', 'u', 'z', '1.5', '', '0.3']);
    expect(stderr).toMatch(/warning: .*site and more/);
  });
});
