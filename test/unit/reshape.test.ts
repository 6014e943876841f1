import { describe, expect, test } from 'vitest';
import { strayWordNotes } from '#shared/table/columns/cell-notes';
import { sayNote } from '#shared/table/note';
import { scratchFile } from '../support';
import { exported, failure, fit, notesByCode, read } from './tables';

const lines = (count, line) => Array.from({ length: count }, (_, at) => `${line(at)}\n`).join('');
/** Between 0 and 1, with no pattern. */
const noise = (row, column) => Math.abs(Math.sin(row * 127.1 + column * 311.7) * 43758.5453) % 1;
const cells = (count, cell) => Array.from({ length: count }, (_, at) => cell(at)).join(',');
const counts = (row, samples = 4) =>
  cells(samples, (at) => Math.round(10 ** (1 + 3 * noise(row, 99)) * (1 + 0.2 * noise(row, at))));
const curves = (row) => cells(3, (at) => (Math.sin(row / 5) + 2 + 0.1 * noise(row, at)).toFixed(3));
const loose = (row, count = 4) => cells(count, (at) => (10 * noise(row, at)).toFixed(2));
const warnings = ({ table }) =>
  table.notes.filter(({ level }) => level === 'warning').map(({ code }) => code);
const strays = ({ table }) =>
  strayWordNotes([...table.columns.keys()].slice(1), table.columns, table.profile, table.numbering);

describe('transposing is suggested', () => {
  test.each([
    [
      'a falling, uneven axis',
      'axisInRows',
      `Wavenumber (cm-1),a,b,c\n${lines(30, (at) => `${(1e7 / (2500 + 9 * at)).toFixed(1)},${curves(at)}`)}`,
    ],
    [
      'an even axis beside curves that are alike',
      'axisInRows',
      `x,a,b,c\n${lines(30, (at) => `${400 + 5 * at},${curves(at)}`)}`,
    ],
    [
      'accessions under no name',
      'replicatesInColumns',
      `,ann,bo,cy,di\n${lines(30, (at) => `ENSMUSG0000001${at},${counts(at)}`)}`,
    ],
    [
      'numbered replicates that agree',
      'replicatesInColumns',
      `name,wt1,wt2,ko1,ko2\n${lines(30, (at) => `m${at}x,${counts(at)}`)}`,
    ],
    [
      'three groups',
      'groupsInRow',
      `id,a,b,c,d,e,f\nGroup,x,x,y,y,z,z\n${lines(12, (at) => `m${at}x,${loose(at, 6)}`)}`,
    ],
    [
      'groups as codes',
      'groupsInRow',
      `id,a,b,c,d\nClass,0,0,1,1\n${lines(12, (at) => `m${at}x,${loose(at)}`)}`,
    ],
  ])('for %s', async (_, code, text) => {
    const table = await read(text);
    expect(warnings(table)).toEqual([code]);
    expect(table.table.notes[0].remedy.reading).toEqual({ transpose: true });
    expect(strays(table)).toEqual([]);

    const turned = await read(text, { transpose: true });
    const features = turned.table.columns.filter(({ role }) => role === 'feature');
    expect(warnings(turned)).toEqual([]);
    expect(table.notes[code]).toContain(
      `${turned.table.rows} rows and ${features.length} features: ${features[0].name}, `,
    );
  });

  test.each([
    ['a time series', `time,a,b,c\n${lines(40, (at) => `${at / 2},${curves(at)}`)}`],
    [
      'spectra in rows',
      `leaf,nm400,nm410,nm420,nm430\n${lines(40, (at) => `leaf ${at},${counts(at)}`)}`,
    ],
    [
      'countries by year',
      `country,y2019,y2020,y2021,y2022\n${lines(40, (at) => `land ${at},${counts(at)}`)}`,
    ],
    ['a questionnaire', `person,A1,A2,B1,B2\n${lines(40, (at) => `p${at},${loose(at)}`)}`],
    [
      'properties of proteins',
      `protein,mass,charge,helix,sheet\n${lines(40, (at) => `p${at},${loose(at)}`)}`,
    ],
    ['units', `name,a,b,c,d\n,mg,mg,cm,cm\n${lines(40, (at) => `p${at},${counts(at)}`)}`],
    [
      'one measurement in groups',
      `diet,sex,mass\n${lines(40, (at) => `${'ab'[at % 2]},${'fm'[+(at > 19)]},${loose(at, 1)}`)}`,
    ],
  ])('but not for %s', async (_, text) => expect(warnings(await read(text))).toEqual([]));
});

describe('in transposing', () => {
  const GENES = `gene,symbol,Chr,Start,s1,s2,s3,s4,description\n${lines(8, (at) => `g${at},A${at},${1 + (at % 3)},${100 + at * at},${counts(at)},a kinase`)}`;
  const samples = (table) => table.cells().map(([name]) => name);

  test('annotations on either side are no samples', async () => {
    const table = await read(GENES, { transpose: true });
    expect(samples(table)).toEqual(['s1', 's2', 's3', 's4']);
    expect(table.notes.annotationColumns).toContain('symbol, Chr, Start and description');
  });

  test('the user’s list replaces the guess', async () => {
    const annotations = ['SYMBOL', 'Chr', 's2', 'description'];
    expect(samples(await read(GENES, { transpose: true, annotations }))).toEqual([
      'Start',
      's1',
      's3',
      's4',
    ]);
    expect(await failure(read(GENES, { transpose: true, annotations: ['End'] }))).toContain(
      'no column “End”',
    );
  });

  test('a note names the column of the file', async () => {
    const text = GENES.replace(/^(g5(?:,[^,]*){5}),\d+/m, '$1,lost');
    expect(
      strays(await read(text, { transpose: true }))
        .map(sayNote)
        .join(),
    ).toContain('“lost” in column 7');
  });

  test('an uneven axis of any name names the features, unless the user says that there is none', async () => {
    const text = `q,a,b,c\n${lines(7, (at) => `${0.5 + at * at},${loose(at, 3)}`)}`;
    expect((await read(text, { transpose: true })).names.slice(0, 4)).toEqual([
      'q',
      '0.5',
      '1.5',
      '4.5',
    ]);
    expect(samples(await read(text, { transpose: true, annotations: [] }))).toEqual([
      'q',
      'a',
      'b',
      'c',
    ]);
  });

  test('a sample by which the file is sorted stays a sample', async () => {
    const text = `s1,s2,s3\n${lines(9, (at) => `${0.5 + at * at},${loose(at, 2)}`)}`;
    expect(samples(await read(text, { transpose: true }))).toEqual(['s1', 's2', 's3']);
  });

  test('names go before a count of the rows', async () => {
    const text = `,gene,s1,s2,s3\n${lines(6, (at) => `${at},g${at},${loose(at, 3)}`)}`;
    const table = await read(text, { transpose: true });
    expect([table.names[1], ...samples(table)]).toEqual(['g0', 's1', 's2', 's3']);
  });

  test.each([
    [
      'after a column that repeats',
      'chr,gene,s1,s2,s3',
      (at) => `chr${at >> 2},g${at},${loose(at, 3)}`,
    ],
    ['in the last column', 's1,s2,s3,gene', (at) => `${loose(at, 3)},g${at}`],
  ])('names are found %s', async (_, header, line) => {
    const table = await read(`${header}\n${lines(8, line)}`, { transpose: true });
    expect([table.names[1], ...samples(table)]).toEqual(['g0', 's1', 's2', 's3']);
  });

  test('rows of groups are labels, and counts that look like years are features', async () => {
    const text = `id,a,b,c,d,e,f\nGroup,x,x,y,y,z,z\nBatch,1,2,1,2,1,2\ng1,1950,2010,1990,2001,1930,2050\n${lines(9, (at) => `m${at},${loose(at, 6)}`)}`;
    const { table, roles } = await read(text, { transpose: true });
    expect(roles).toMatchObject({ Group: 'label', Batch: 'label', g1: 'feature' });
    expect(table.columns[3].reason).toBe('measurement');
  });
});

describe('a long table', () => {
  const LONG =
    'site,year,what,unit,value\nb,2020,zinc,mg,1.5\nb,2020,clay,%,20\na,2020,clay,%,31\na,2021,zinc,mg,4\na,2020,zinc,mg,2.5\nc,2020,zinc,mg,7\nc,2020,clay,%,9\n';
  const pivot = ['what', 'value'];

  test('is made wide in the order of first appearance, with gaps for absent pairs', async () => {
    const table = await read(LONG, { pivot });
    expect(table.roles).toEqual({ site: 'label', year: 'label', zinc: 'feature', clay: 'feature' });
    expect(table.cells().map(String)).toEqual([
      'b,2020,1.5,20',
      'a,2020,2.5,31',
      'a,2021,4,',
      'c,2020,7,9',
    ]);
    expect(table.notes.pivoted).toContain('1 pair is absent');
    expect(table.notes.leftOutOfPivot).toContain('unit');
  });

  test('is noticed, and the remedy is whole', async () => {
    const { table } = await read(LONG);
    expect(table.notes[0]).toMatchObject({ code: 'looksLong', remedy: { reading: { pivot } } });
  });

  test('keeps its decimal commas', async () => {
    const text = 's;n;v\na;x;1,5\na;y;1,250\nb;x;2,5\nb;y;3,750\n';
    expect((await read(text, { pivot: ['n', 'v'] })).values().map((row) => row[2])).toEqual([
      1.25, 3.75,
    ]);
  });

  test('can be transposed once it is wide', async () => {
    const text = `gene,sample,n\n${lines(12, (at) => `g${at % 4},s${at >> 2},${at * at}`)}`;
    const table = await read(text, { pivot: ['sample', 'n'], transpose: true });
    expect(table.cells()[1]).toEqual(['s1', '16', '25', '36', '49']);
  });

  test('warns of a column that splits its rows, which can be left out', async () => {
    const text = `site,what,value,analyst\n${lines(12, (at) => `s${at >> 2},w${at % 4},${at * at},${at === 5 ? 'p' : ''}`)}`;
    const { table } = await read(text, { pivot });
    const { remedy } = table.notes.find(({ code }) => code === 'splitsRows');
    expect([table.rows, (await read(text, { pivot, ...remedy.reading })).table.rows]).toEqual([
      4, 3,
    ]);
  });

  test.each([
    [
      `${LONG}\na,2020,clay,%,5\n`,
      pivot,
      '“a, 2020” has more than one value for “clay”, in line 4 and line 10',
    ],
    [LONG, ['value', 'what'], '“what” holds no numbers'],
    [LONG, ['value', 'value'], 'cannot hold both'],
    ['what,value\na,1\nb,5\na,3\n', pivot, 'no column says which row'],
    [
      `site,what,value\n${lines(15_000, (at) => `s${at},w${at},${at % 7}`)}`,
      pivot,
      '15,000 rows and 15,000 columns',
    ],
  ])('is refused with a reason (%#)', async (text, pivot, reason) =>
    expect(await failure(read(text, { pivot }))).toContain(reason),
  );
});

describe('a join', () => {
  const OURS = 'id,x,y\na,1.5,20\nb,2.5,11\nc,4,35\nd,3,17\n';
  let files = 0;
  const joining = (sheet, on = undefined) => ({
    join: scratchFile(`sheet${files++}.csv`, sheet),
    on,
  });

  test('adds labels by key, and tells of the rows without a partner', async () => {
    const reading = joining('name;x;dose\nd;late;1,5\nz;odd;9\na;early;2\nb;early;4\n');
    const { text } = await exported(await fit(OURS, { reading }), { k: 1 });
    expect(text.replace(/,[^,\n]*$/gm, '')).toBe(
      'id,x_2,dose\na,early,2\nb,early,4\nc,,\nd,late,"1,5"\n',
    );
    const table = await read(OURS, reading);
    expect(table.values().map((row) => row[4])).toEqual([2, 4, NaN, 1.5]);
    expect(table.notes.unmatchedRows).toMatch(/1 row has no match in .*: c\./);
    expect(table.notes.unusedSheetRows).toContain(': z.');
    expect(table.notes.joinedNamesChanged).toContain('x_2');
  });

  test.each([undefined, 0])('holds across blocks, with a cache of %s', async (cacheBytes) => {
    const text = `plot,x,pad\n${lines(30_000, (at) => `p${at % 7},${at / 2},${'w'.repeat(200)}`)}`;
    const table = await read(text, joining(`plot,n\n${lines(6, (at) => `p${at},${at * at}`)}`), {
      cacheBytes,
    });
    expect(table.table.blocks.length).toBeGreaterThan(1);
    const wanted = (at) => [NaN, at / 2, NaN, at % 7 === 6 ? NaN : (at % 7) ** 2];
    expect(table.values()).toEqual(Array.from({ length: 30_000 }, (_, at) => wanted(at)));
  });

  test('matches keys that are written otherwise only where that is unambiguous, and says so', async () => {
    const text = 'id,x\n007,1.5\nAb,2\n8,4\n08,3\n c ,9\n';
    const table = await read(text, joining('id,kind\n7,p\naB,q\n8,r\nc,s\n'));
    expect(table.cells().map((row) => row[2])).toEqual(['p', 'q', 'r', '', 's']);
    expect(table.notes.looseKeys).toContain('007 = 7 and Ab = aB');
    expect(table.notes.unmatchedRows).toContain(': 08.');
  });

  test('leaves the table’s notes with their lines', async () => {
    const text = `title\n\nid,x,y\n${lines(12, (at) => `k${at},${at === 4 ? 'lost' : at * at},${loose(at, 1)}`)}`;
    const analysis = await fit(text, { reading: joining('id,kind\nk1,p\nk2,q\n') });
    expect(notesByCode(analysis.notes).strayWords).toContain('line 8');
  });

  test.each([
    ['id,kind\na,p\nb,q\nc,r\na,s\n', undefined, /“a” is repeated in “id” of .*line 2 and line 5/],
    ['id,twin\na,b\nb,a\nc,d\nd,c\n', undefined, /Several columns .*: id and id=twin/],
    ['name,kind\nu,p\nv,q\n', undefined, /No column of .* \(name and kind\)/],
    ['name,kind\nu,p\nv,q\n', 'id=name', /No row matches.*“a”.*“u”/],
    ['name,kind\na,p\nb,q\n', 'id', /has no column “id”.* name and kind/],
    ['name,kind\na,p\nb,q\n', 'name', /The table has no column “name”/],
    ['', undefined, /The table to join, .*, cannot be read/],
  ])('is refused with a reason (%#)', async (sheet, on, reason) =>
    expect(await failure(read(OURS, joining(sheet, on)))).toMatch(reason),
  );
});
