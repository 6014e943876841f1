import { describe, expect, test } from 'vitest';
import { exported, read, refit } from './tables';

const lines = (count, line) => Array.from({ length: count }, (_, row) => `${line(row)}\n`).join('');
const numbersOf = async (text, options = {}) =>
  (await read(text, options)).values().map((row) => row.slice(1));

const NORTH = 'a,1.5,20\nb,2,31\nc,4,12\n';
const SOUTH = 'd,3,7\ne,8,19\nf,2.5,40\n';
/** More than one block. */
const MANY = lines(200_000, (row) => `row ${row},${(row * 7) % 13}.5,${(row * 5) % 11}`);

describe('totals among the data', () => {
  test.each([
    ['Total', '7.5,63'],
    ['North total', '7.5,63'],
    ['Total North', '7.5,63'],
    ['Average', '2.5,21'],
    ['Mean', '4.5,22'],
    ['Subtotal', '9,70'],
    ['Sum', '9,70'],
    ['华北小计', '9,70'],
  ])('are named and kept: %s', async (label, values) => {
    const { notes, table } = await read(`n,x,y\n${NORTH}${label},${values}\n${SOUTH}`);
    expect(notes.summaryRows).toContain(`“${label}” in line 5`);
    expect(table.rows).toBe(7);
  });

  test('are named in one note, down to the last, while the grand total is a footer', async () => {
    const text = `n,x,y\n${NORTH}N Total,7.5,63\n${SOUTH}S Total,13.5,66\nGrand Total,21,129\n`;
    const { notes } = await read(text);
    expect(Object.keys(notes)).toEqual(['rowsBelow', 'summaryRows']);
    expect(notes.summaryRows).toContain('“N Total” in line 5 and “S Total” in line 9');
  });

  test('are not seen where a middling rating has middling answers', async () => {
    let seed = 1;
    const die = () => (seed = (seed * 48_271) % 2_147_483_647) % 3;
    const answers = () => {
      const level = die();
      return `${['Poor', 'Average', 'Good'][level]},${[1, 1, 1, 1].map((least) => least + level + die())}`;
    };
    for (let run = 0; run < 10; run++)
      expect((await read(`r,a,b,c,d\n${lines(2000, answers)}`)).notes).toEqual({});
  });

  test('are seen in the means of several groups', async () => {
    const text = `n,x,y\n${NORTH}N average,2.5,21\n${SOUTH}S average,4.5,22\n${NORTH}`;
    expect((await read(text)).notes.summaryRows).toContain('line 5 and “S average” in line 9');
  });

  test('are found far down', async () => {
    const { notes } = await read(`n,x,y\n${MANY}${NORTH}Total,7.5,63\n${SOUTH}`);
    expect(notes.summaryRows).toContain('line 200005');
  });

  test.each([
    ['a company', `${NORTH}Total,90,310\n${SOUTH}`],
    [
      'a rating',
      lines(90, (row) => `${['Good', 'Average'][row % 2]},${(row * 7) % 13}.5,${(row * 5) % 17}`),
    ],
  ])('are not seen in %s', async (_what, rows) => {
    expect((await read(`n,x,y\n${rows}`)).notes).toEqual({});
  });
});

describe('the header of a second file', () => {
  test.each([
    ['of words', 'n,x,y\n', '', 'line 5'],
    ['after a byte-order mark', 'n,x,y\r\n', '\ufeff', 'line 5'],
    ['of years', 'n,2019,2020\n', '', 'line 5'],
    ['with units', 'n,x,y\n,cm,kg\n', '', 'line 6 and line 7'],
    ['of two lines', 'n,"x\nin cm",y\n', '', 'line 6'],
  ])('is passed over: %s', async (_how, header, mark, places) => {
    const { values, cells, notes } = await read(header + NORTH + mark + header + SOUTH);
    const clean = await read(header + NORTH + SOUTH);
    expect([values(), cells()]).toEqual([clean.values(), clean.cells()]);
    expect(notes.repeatedHeaders).toContain(places);
  });

  test('is passed over far down, and later lines keep their numbers', async () => {
    const { table, notes } = await read(`n,x,y\n${MANY}n,x,y\nshort,1\n${SOUTH}`);
    expect(table.rows).toBe(200_004);
    expect(notes.repeatedHeaders).toContain('line 200002');
    expect(notes.raggedRows).toContain('line 200003');
  });

  test.each([1, 7, 50_000])(
    'after every %d rows leaves labels and scores together in all blocks',
    async (every) => {
      const header = 'n,x,y\r\n,cm,kg\r\n';
      const rows = MANY.split(/(?<=\n)/).slice(0, every === 1 ? 110_000 : undefined);
      const joined = await read(rows.map((row, at) => (at % every ? row : header + row)).join(''));
      const clean = await read(header + rows.join(''));
      expect(joined.table.blocks.length).toBeGreaterThan(1);
      const [found, expected] = [
        await exported(await refit(joined.table), { digits: 6 }),
        await exported(await refit(clean.table), { digits: 6 }),
      ];
      expect(found.text === expected.text).toBe(true);
    },
  );

  test('gets a warning if its columns are in another order', async () => {
    expect((await read(`n,x,y\n${NORTH}n,y,x\n${SOUTH}`)).notes.otherHeaders).toContain('line 5');
  });

  test('is not seen in a row that is named like its column', async () => {
    const { table, notes } = await read(`a,x,y\n${NORTH}`);
    expect([table.rows, notes]).toEqual([3, {}]);
  });
});

describe('under the header', () => {
  const ROWS = 'a,1.5,20,3,8\nb,2,31,9,1\nc,4,12,5,2\n';

  test.each([
    [
      'Qualtrics’ questions and ids',
      `Name,Age?,Happy?,Rich?,Tall?\n${[...'nwxyz'].map((id) => `"{""ImportId"":""${id}""}"`)}\n`,
    ],
    ['a logger’s units and methods', 'TS,Volts,Deg C,NTU,%\n,Avg,Avg,Smp,Avg\n'],
    ['Markdown’s rule', '---,--:,--:,--:,--:\n'],
    ['a console’s rule', '---+---+---+---+---\n'],
  ])('%s are no data', async (_what, under) => {
    const { names, notes } = await read(`n,w,x,y,z\n${under}${ROWS}`);
    expect([names.join(''), Object.keys(notes)]).toEqual(['nwxyz', ['underHeader']]);
    expect(await numbersOf(`n,w,x,y,z\n${under}${ROWS}`)).toEqual(await numbersOf(ROWS));
  });

  test.each([
    ['n,H,H,W,W\n,2019,2020,2019,2020', 'n,H 2019,H 2020,W 2019,W 2020'],
    ['n,H,,W,\nyear,2019,2020,2019,2020', 'n year,H 2019,H 2020,W 2019,W 2020'],
    ['n,H,,W,\n,cm,,kg,\n,2019,2020,2019,2020', 'n,H 2019,H 2020,W 2019,W 2020'],
    ['n,w,x,y,z\n,1000 EUR,1000 EUR,,', 'n,w 1000 EUR,x 1000 EUR,y,z'],
    ['n,H,,W,\n,1,2,1,2', 'n,H 1,H 2,W 1,W 2'],
  ])('numbers complete the names: %j', async (header, expected) => {
    const { names, table } = await read(`${header}\n${ROWS}`);
    expect([names.join(), table.rows]).toEqual([expected, 3]);
  });

  test.each([
    'n,w,x,y,z\nd,<0.1,<0.2,<0.5,<1',
    'n,w,x,y,z\nd,---,---,---,---',
    'n,w,x,y,z\n,1,2,1,2',
    'n,H,H,W,W\n,0,0,0,0',
    'n,H,H,W,W\n,5,2,7,1',
    'n,w,x,y,z\nd,1950,2011,1999,2020',
    'n,w,x,y,z\nd,lost,pending,broken,lost',
    'n,w,x,y,z\n,lost,lost,lost,lost',
    'n,w,x,y,z\nd,BDL,trace,n.q.,LOD',
    'n,w,x,y,z\nd,~5,~7,ca. 8,≈2',
    'n,H,H,W,W\n,3,4,3,5',
    'n,H,,W,\n,1.5,2.5,1.5,3.1',
  ])('a first row stays: %j', async (top) => {
    expect((await read(`${top}\n${ROWS}`)).table.rows).toBe(4);
  });

  test.each([
    ['a label like the others', 'n,x,y,z\nS1,spilt,dry,frozen\nS2,1,5,3\nS3,4,2,8\n'],
    ['gaps like the others', 'x,y,z\n---,---,---\n1,---,3\n4,2,8\n'],
    ['weights like years', 'n,x,y\n,1950,2010\na,2150,2300\nb,1700,1850\n'],
    [
      'years above years',
      'n,from,to,from,to\na,1950,1960,1960,1970\nb,1850,1860,1870,1880\nc,1750,1761,1790,1799\n',
    ],
  ])('a first row with %s stays', async (_what, text) => {
    expect((await read(text)).table.rows).toBe(3);
  });

  test('amounts such as USD 100 stay names and labels', async () => {
    const { roles } = await read('norm,USD 100,USD 50\nEUR 6,1,5\nEUR 5,4,2\nEUR 3,7,3\n');
    expect(roles).toEqual({ norm: 'label', 'USD 100': 'feature', 'USD 50': 'feature' });
  });
});

describe('a column with mixed units', () => {
  test.each([
    [['50%', '20%', '0.4'], 'first “50%”, then “0.4” in line 4'],
    [['0', '0.4', '50%'], 'first “0.4”, then “50%” in line 4'],
    [['$5', '7', '€5'], 'first “$5”, then “€5” in line 4'],
    [['5 EUR', 'NA', 'CHF 6.50'], 'first “5 EUR”, then “CHF 6.50” in line 4'],
  ])('%j is read as written, with a note', async (cells, expected) => {
    const { notes, values } = await read(`n,x\n${lines(3, (row) => `r,${cells[row]}`)}`);
    expect(notes.mixedSigns).toContain(`x mixes units: ${expected}`);
    expect(values()[2][1]).toBe(Number(/[\d.]+/.exec(cells[2])));
  });

  test.each([
    [['50%', '0', '-999', '7%']],
    [['$5', '7', '8', '$20']],
    [['5 kr', '7 kr.', '8 kr', '2 kr']],
  ])('is not seen in %j', async (cells) => {
    const text = `n,x\n${lines(4, (row) => `r,${cells[row]}`)}`;
    expect((await read(text, { missingMarkers: ['-999'] })).notes).toEqual({});
  });

  test('is found far down, and many share a note', async () => {
    const { notes } = await read(`n,x,y\n${MANY}\nz,50%,1\n`);
    expect(notes.mixedSigns).toContain('“50%” in line 200003');
    const wide = `a,b,c,d,e,f,g\n${'5%,'.repeat(7)}\n${'0.4,'.repeat(7)}\n`;
    expect((await read(wide)).notes.moreMixedSigns).toContain('f and g');
  });
});

describe('aligned columns', () => {
  const HEADER = 'name       a      b    c\n';
  const FULL = 'Rome     1.5     20    3\nOslo    12.5      7   41\nBern     4.0    113    5\n';

  test('get their blank cells by position', async () => {
    const short = 'La Paz   2.5           9\nLima             31    2\nKyiv     7.5     14\n';
    const { cells, notes } = await read(`A report of 2024\n\n${HEADER}${short}${FULL}`);
    expect(cells().slice(0, 3)).toEqual([
      ['La Paz', '2.5', '', '9'],
      ['Lima', '', '31', '2'],
      ['Kyiv', '7.5', '14', ''],
    ]);
    expect(Object.keys(notes)).toEqual(['rowsAbove']);
  });

  test('keep a name of several words together', async () => {
    const rows = 'Hornet Sportabout 18.7 8\nMazda RX4         21.0 6\nFiat 128          32.4 4\n';
    const { cells } = await read(
      `car                mpg c\n${rows}Valiant           18.1 6\nMerc 230               4\n`,
    );
    expect(cells().slice(2)).toEqual([
      ['Fiat 128', '32.4', '4'],
      ['Valiant', '18.1', '6'],
      ['Merc 230', '', '4'],
    ]);
  });

  test('make no column of the end of the longest name', async () => {
    const rows =
      'Rio de Janeiro 1.5 20\nOslo           2.5 31\nRio de Janeiro 4.0 12\nLa Paz         3.0 17\n';
    const { cells, notes } = await read(`name             a  b\n${rows}`);
    expect([cells().slice(0, 2), notes]).toEqual([
      [
        ['Rio de Janeiro', '1.5', '20'],
        ['Oslo', '2.5', '31'],
      ],
      {},
    ]);
  });

  test('keep the number in a name out of the blank beside it', async () => {
    const { cells } = await read(
      'name      a    b\nOslo   0.18   30\nRome   0.60  502\nSite 4       475\n',
    );
    expect(cells()[2]).toEqual(['Site 4', '', '475']);
  });

  test('are not seen where a long name pushes its numbers to the right', async () => {
    expect(await numbersOf('n  a b\nann 1 2\nbartholomew 3 4\nbo 5 6\n')).toEqual([
      [1, 2],
      [3, 4],
      [5, 6],
    ]);
  });

  test('get blanks where no row is full, and far down', async () => {
    const rows = 'Rome     1.5           3\nOslo             20   41\nBern     4.0    113\n';
    expect(await numbersOf(HEADER + rows)).toEqual([
      [1.5, NaN, 3],
      [NaN, 20, 41],
      [4, 113, NaN],
    ]);
    const long = `${HEADER}${FULL.repeat(20_000)}Lima             31    2\n`;
    expect((await numbersOf(long)).at(-1)).toEqual([NaN, 31, 2]);
  });

  test.each([
    ['that merely line up', 'n a b c\nx 1 2 3\ny 4 5\nz 7 1 9\nw 2 2 1\n'],
    ['with a cell between two', `${HEADER}Lima         31        2\n${FULL}`],
  ])('%s leave a short row in doubt, and say why', async (_how, text) => {
    expect(Object.keys((await read(text)).notes)).toEqual(['raggedRows', 'unevenAlignment']);
  });
});

test.each([
  ['mass\n12,5\n7,25\nNA\n3\n', {}, [12.5, 7.25, NaN, 3]],
  ['12,5\n7,05\n3,1\n', {}, [12.5, 7.05, 3.1]],
  ['12,5\n7,25\n3,1\n', { decimal: ',' }, [12.5, 7.25, 3.1]],
  ['12,5\n7,25\n3,1\n', {}, [12, 7, 3]],
  ['Pairs\n12,5\n7,25\n3,1\n', { delimiter: ',' }, [12, 7, 3]],
])('the commas of %j under %j give %j', async (text, options, expected) => {
  const { values, notes } = await read(text, options);
  expect(values().map(([first]) => first)).toEqual(expected);
  expect('commaPairs' in notes).toBe(Object.keys(options).length === 0);
});

test.each(['3,4\n12,70\n5,1\n', 'Edge list\n3,4\n12,70\n5,1\n', '# x,y\n3,4\n12,7\n5,1\n'])(
  '%j is two columns beyond doubt',
  async (text) => {
    const { values, notes } = await read(text);
    expect(values()[0]).toEqual([3, 4]);
    expect(notes).not.toHaveProperty('commaPairs');
  },
);

test('Eurostat’s flags are no part of a number', async () => {
  const text = 'unit,geo\\TIME_PERIOD\t2019 \t2020 \nPC,AT\t1.5 b\t: c\nPC,BE\t: \t-12.3 ep\n';
  expect(await numbersOf(text)).toEqual([
    [1.5, NaN],
    [NaN, -12.3],
  ]);
  expect(Object.keys((await read(text)).notes)).toContain('eurostatFlags');
});

test('Stata’s lettered gaps are missing', async () => {
  const { roles, table } = await read('x,y\n.a,1\n.b,5\n.a,2\n3,7\n8,1\n4,4\n');
  expect([roles.x, table.columns[0].missing]).toEqual(['feature', 3]);
});

test('a 99 far above the other values is asked about, with a button where that is safe', async () => {
  const noteFor = async (answer, age) => {
    const text = `q,age\n99,20\n98,30\n${lines(10, (row) => `${answer(row)},${age - row * 3}`)}`;
    return (await read(text)).table.notes.find(({ code }) => code === 'maybeGapCode');
  };
  const safe = await noteFor((row) => 1 + (row % 5), 70);
  expect([safe.params.columns, safe.remedy.reading]).toEqual([
    ['q'],
    { missingMarkers: ['98', '99'] },
  ]);
  expect(await noteFor((row) => 1 + (row % 5), 101)).not.toHaveProperty('remedy');
  expect(await noteFor((row) => row * 7, 70)).toBeUndefined();
});
