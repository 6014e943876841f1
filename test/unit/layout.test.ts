import { describe, expect, test } from 'vitest';
import { failure, read } from './tables';

const BODY = 'ann,1.5,20\nbo,2.25,31\ncy,-4,12\n';
const CLEAN = `name,size,mass\n${BODY}`;
const VALUES = [
  [NaN, 1.5, 20],
  [NaN, 2.25, 31],
  [NaN, -4, 12],
];

describe('a table gives the same result', () => {
  test.each([
    ['with semicolons and decimal commas', CLEAN.replaceAll(',', ';').replaceAll('.', ',')],
    ['with tabs', CLEAN.replaceAll(',', '\t')],
    ['with pipes', CLEAN.replaceAll(',', '|')],
    [
      'aligned with spaces',
      '  name   size mass\n  ann    1.5    20\n  bo     2.25   31 \n  cy    -4      12\n',
    ],
    ['aligned with tabs', 'name\t\tsize\tmass\nann\t1.5\t\t20\nbo\t\t\t2.25\t31\ncy\t-4\t12\n'],
    ['with spaces and decimal commas', CLEAN.replaceAll(',', ' ').replaceAll('.', ',')],
    [
      'with a space after each comma',
      'name, size, "mass"\n"ann", 1.5, 20\nbo, 2.25, 31\ncy, -4, 12\n',
    ],
    ['with NumPy’s header', `# ${CLEAN}`],
    ['with NumPy’s header and spaces', `# ${CLEAN.replaceAll(',', ' ')}`],
    ['after a sep= line', `sep=;\n${CLEAN.replaceAll(',', ';')}`],
    ['with a byte-order mark', `\ufeff${CLEAN}`],
    ['with mixed line ends', 'name,size,mass\r\nann,1.5,20\nbo,2.25,31\rcy,-4,12'],
    ['with trailing separators', CLEAN.replaceAll('\n', ',\n')],
    ['with a trailing separator in the header alone', `name,size,mass,\n${BODY}`],
    [
      'with trailing separators in the rows alone',
      `name,size,mass\n${BODY.replaceAll('\n', ',,\n')}`,
    ],
    ['with spaces and a line break in its names', ` name ,"size\n",mass \n${BODY}`],
    ['under a title', `Field trial, 2024\n\n${CLEAN}`],
    ['under a title padded by a spreadsheet', `Field trial,,\n,,\n${CLEAN}`],
    ['under comments and settings', `# made by, a logger, today\nVersion,2\nRate,50\n\n${CLEAN}`],
    ['under settings padded by a spreadsheet', `Model,X2,\nGain,1.5,\nPoints,3,\n,,\n${CLEAN}`],
    ['under many settings', `${'Gain,1.5\n'.repeat(55)}\n${CLEAN}`],
    ['under group names', `,Measured,\n${CLEAN}`],
    ['under repeated group names', `Who,Measured,Measured\n${CLEAN}`],
    ['with a row of units', `name,size,mass\n,cm,kg\n${BODY}`],
    ['with empty rows', `name,size,mass\n\nann,1.5,20\n,,\n  \nbo,2.25,31\ncy,-4,12\n,,\n\n`],
    ['above notes', `${CLEAN}\nMeasured in spring\nSource: made up, 2024\n`],
    ['above a note padded by a spreadsheet', `${CLEAN}Source: made up,,\n`],
    ['above statistics', `${CLEAN}Average,-0.08,21\nSD,3.4,9.5\nMin,-4,12\nMax,2.25,31\n`],
    ['above statistics that are set off', `${CLEAN},,\nMin,-4,12\nMax,2.25,31\n`],
    ['above an instrument’s footer', `${CLEAN}\n[End]\nChecksum,1234\n`],
    ['above a total', `${CLEAN}Total,-0.25,63\n`],
  ])('%s', async (_how, text) => {
    const { names, values, cells } = await read(text);
    expect(names).toEqual(['name', 'size', 'mass']);
    expect(values()).toEqual(VALUES);
    expect(cells().map(([name]) => name)).toEqual(['ann', 'bo', 'cy']);
  });
});

describe('the header', () => {
  test.each([
    ['is absent', BODY, ['V1', 'V2', 'V3'], 3, 'noHeader'],
    ['is absent, with decimal commas', '1,5;2,5\n3,25;1,75\n', ['V1', 'V2'], 2, 'noHeader'],
    ['is absent, under a title', `My results\n${BODY}`, ['V1', 'V2', 'V3'], 3, 'rowsAbove'],
    [
      'is one cell short, from R',
      '"a" "b"\n"1" 8 98\n"2" 7 107\n',
      ['V1', 'a', 'b'],
      2,
      'rowNames',
    ],
    [
      'has empty and repeated names',
      ',a,a,a_2\nx,1,2,3\ny,5,3,1\n',
      ['V1', 'a', 'a_3', 'a_2'],
      2,
      'repeatedNames',
    ],
    ['is years', 'land,2019,2020\nx,1.5,2\ny,3,1\n', ['land', '2019', '2020'], 2, 'numericHeader'],
    [
      'is wavelengths',
      '400,402,404,406,408\n1,4,2,8,5\n3,1,2,7,7\n',
      ['400', '402', '404', '406', '408'],
      2,
      'numericHeader',
    ],
    [
      'is wavelengths under padded settings',
      'Gain,1.5,,,,\nScans,8,,,,\nnm,400,402,404,406,408\na,1,4,2,8,5\nb,3,1,2,7,7\n',
      ['nm', '400', '402', '404', '406', '408'],
      2,
      'rowsAbove',
    ],
    [
      'is narrow beside a wide margin',
      ',,,,,a,b\n,,,,,1,5\n,,,,,7,2\n',
      ['V1', 'V2', 'V3', 'V4', 'V5', 'a', 'b'],
      2,
      undefined,
    ],
    [
      'is narrower than a note at the side',
      'a,b,,,,\n1,5,,,,\n7,2,,,,check\n',
      ['a', 'b', 'V3', 'V4', 'V5', 'V6'],
      2,
      undefined,
    ],
    [
      'is years, from R',
      '"1940" "1945"\n"x" 1.5 2\n"y" 3 1\n',
      ['V1', '1940', '1945'],
      2,
      'rowNames',
    ],
    ['has a V1 of its own', '"","V1","V2"\nx,1,5\ny,7,2\n', ['V1_2', 'V1', 'V2'], 2, undefined],
    ['is pandas’ column numbers', ',0,1\n0,1.5,9\n1,7,2\n', ['V1', '0', '1'], 2, 'numericHeader'],
    [
      'follows settings that look like data',
      'Points,3\nRate,50\nx,y\n1,2\n4,3\n9,1\n',
      ['x', 'y'],
      3,
      'rowsAbove',
    ],
  ])('%s', async (_how, text, expected, rows, note) => {
    const { names, table, notes } = await read(text);
    expect([names, table.rows]).toEqual([expected, rows]);
    expect(Object.keys(notes)).toEqual(note ? expect.arrayContaining([note]) : []);
  });

  test.each([
    ['a stray word', 'x,y\nabout 3,4\n1,2\n5,1\n7,3\n'],
    ['only gaps', 'x,y\nNA,NA\n1,2\n5,1\n7,3\n'],
    ['only stray words', 'n,x,y\na,lost,broken\nb,1,2\nc,5,1\nd,7,3\n'],
  ])('is not mistaken for a title above a first row with %s', async (_what, text) => {
    const { names, table } = await read(text);
    expect([names.slice(-2), table.rows]).toEqual([['x', 'y'], 4]);
  });

  test('can be chosen by its line, or turned off', async () => {
    expect((await read('"a title\n\n7,3\n1,2\n5,9\n', { headerRow: 3 })).names).toEqual(['7', '3']);
    expect((await read('2019,2020\n1,2\n5,9\n', { headerRow: 0 })).table.rows).toBe(3);
    expect(await failure(read(CLEAN, { headerRow: 9 }))).toContain('Row 9 cannot be the header');
  });

  test.each([
    [
      'unquoted decimal commas',
      'a,b\n1,5,2,5\n3,5,1,25\n4,5,1,5\n',
      '2 names, but the rows below it have 4',
    ],
    ['too many names', 'a,b,c,d,e\n1,2\n4,3\n9,1\n', '5 names, but the rows below it have 2'],
  ])('that does not fit its rows is an error: %s', async (_how, text, message) => {
    expect(await failure(read(text))).toContain(message);
  });
});

describe('the end of a table', () => {
  test.each(['dee,,\n', 'dee,NA,NA\n', 'dee,lost,lost\n', 'dee,4\n'])(
    'keeps the row %j in its place',
    async (last) => {
      expect((await read(CLEAN + last)).values()).toEqual([...VALUES, [NaN, NaN, NaN]]);
    },
  );

  test.each([
    ['last', 'Max,7,8\n'],
    ['after a blank line', '\nMax,7,8\n'],
    ['above a total', 'Max,7,8\nTotal,6.75,71\n'],
  ])('keeps a person named Max who comes %s', async (_where, last) => {
    expect((await read(CLEAN + last)).values()).toEqual([...VALUES, [NaN, 7, 8]]);
  });

  test('warns of a row that sums the others, whatever its name', async () => {
    const parts = 'a,1.5,20\nb,2,31\nc,4,12\nd,3,7\n';
    const last = `n,x,y\n${parts},10.5,70\nSource: made up,,\n`;
    const { remedy } = (await read(last)).table.notes.find(({ code }) => code === 'lastRowIsTotal');
    const mended = await read(last, remedy.reading);
    expect([mended.table.rows, Object.keys(mended.notes)]).toEqual([4, ['rowsBelow']]);
    expect((await read(`n,x,y\nEarth,10.5,70\n${parts}`)).notes.rowIsTotal).toContain('x is 10.5');
    expect((await read(`n,x,y\nEarth,10.5,60\n${parts}`)).notes).toEqual({});
  });

  test('names what it leaves out, and can be overruled', async () => {
    const text = `${CLEAN}Total,1,2\n\nA note\n`;
    expect((await read(text)).notes.rowsBelow).toContain('last 2 rows (from “Total 1 2”)');
    expect((await read(text, { footerRows: 1 })).table.rows).toBe(4);
    expect((await read(text, { footerRows: 3 })).table.rows).toBe(2);
    expect(await failure(read(text, { footerRows: 9 }))).toContain('at most 5');
  });
});

test('names with spaces survive in aligned columns', async () => {
  const { cells } = await read(
    'city name   area   people\nNew York    783    8.3\nRome        1285   2.8\nLa Paz      472    0.8\n',
  );
  expect(cells()[0]).toEqual(['New York', '783', '8.3']);
});

test('without a label, a row of bare separators keeps its place', async () => {
  const { values, notes } = await read('a,b\n1,2\n,\n\n5,3\n,\n');
  expect(values()).toEqual([
    [1, 2],
    [NaN, NaN],
    [5, 3],
  ]);
  expect([notes.emptyRowsKept, notes.emptyRowsSkipped]).toEqual([
    expect.stringContaining('line 3'),
    expect.stringContaining('line 4'),
  ]);
});

test('samples in columns are transposed', async () => {
  const { names, cells, roles } = await read(
    'A title\ngene;1;2;s3\ng1;1,5;2;7\ng2;4;;6\nSource: made up\n',
    { transpose: true },
  );
  expect(names).toEqual(['gene', 'g1', 'g2']);
  expect(cells()).toEqual([
    ['1', '1,5', '4'],
    ['2', '2', ''],
    ['s3', '7', '6'],
  ]);
  expect(roles).toEqual({ gene: 'label', g1: 'feature', g2: 'feature' });
});

test('a margin is no part of a table', async () => {
  const text = ',gene,s1,s2\n,g1,1.5,2\n,g2,4,9\n';
  expect((await read(text, { transpose: true })).cells()).toEqual([
    ['s1', '1.5', '4'],
    ['s2', '2', '9'],
  ]);
  expect((await read(',,a,b\n,7,1,2\n,3,4,9\n,12,2,2\n')).roles.V2).toBe('label');
});

test('bare numbers are transposed without losing a row or a column', async () => {
  expect((await read('1.5,9,3\n4,2,8\n', { transpose: true })).values()).toEqual([
    [1.5, 4],
    [9, 2],
    [3, 8],
  ]);
});
