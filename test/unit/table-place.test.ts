import { describe, expect, test } from 'vitest';
import { parseMarkers } from '#renderer/ui/typing/typed';
import { failure, read } from './tables';

const valuesOf = (row: number) => [
  10.5 + ((row * 7) % 11),
  20.25 + ((row * 5) % 13),
  3.5 + ((row * row) % 17),
];
const rowsOf = (count: number, name = (row: number) => `S${row + 1}`) =>
  Array.from({ length: count }, (_, row) => [name(row), ...valuesOf(row)].join(','));
const HEADER = 'site,depth,width,mass';
const ROWS = rowsOf(12);
const lines = (...parts: (string | string[])[]) => `${parts.flat().join('\n')}\n`;
const LANDS = 'Chad,Peru,Fiji,Laos,Mali,Oman,Cuba,Togo,Iran,South Africa'.split(',');
const NAMED = rowsOf(10, (row) => LANDS[row]);

/** Presses the button of a note, which must then be gone. */
async function remedied(text: string, code: string) {
  const { table } = await read(text);
  const after = await read(text, table.notes.find((note) => note.code === code).remedy.reading);
  expect(after.notes).not.toHaveProperty(code);
  return after;
}

describe('the first and the last row', () => {
  test.each(['\n', '\r\n', '\r'])('are lines, ended by %j', async (end) => {
    const text = lines('Title', HEADER, ROWS).replaceAll('\n', end);
    const { cells, notes, preview } = await read(text, { firstRow: 5, lastRow: 7 });
    expect(cells().map(([site]) => site)).toEqual(['S3', 'S4', 'S5']);
    expect(notes.aboveFirstRow).toContain('from line 3 (“S1');
    expect(notes.belowLastRow).toContain('“S6');
    expect(preview).toMatchObject({ headerRow: 2, firstRow: 5, lastRow: 7 });
  });

  test('are found far down, and the preview shows them and the end', async () => {
    const text = lines(HEADER, rowsOf(300_000));
    const { table, values, preview } = await read(text, { firstRow: 100_002, lastRow: 200_001 });
    expect(table.rows).toBe(100_000);
    expect(values()[0].slice(1)).toEqual(valuesOf(100_000));
    expect(values().at(-1).slice(1)).toEqual(valuesOf(199_999));
    const shown = new Map(preview.laterLines);
    for (const line of [100_002, 200_001, 300_001])
      expect(shown.get(line)).toMatch(`S${line - 1},`);
  });

  test('the preview also has the lines that warnings name', async () => {
    const rows = rowsOf(300_000);
    rows[5_000] = 'short,1';
    rows[250_000] = 'worded,1,oops,3';
    const shown = new Map((await read(lines(HEADER, rows))).preview.laterLines);
    expect([shown.get(5_002), shown.get(250_002)]).toEqual(['short,1', 'worded,1,oops,3']);
    expect(shown.get(250_003)).toMatch('S250002,');
    expect(shown.has(100_000)).toBe(false);
  });

  test('overrule the guesses, and say nothing where nothing is left out', async () => {
    const text = lines(HEADER, ',cm,cm,kg', ROWS, 'Total,1,2,3');
    expect((await read(text)).table.rows).toBe(12);
    const { table, notes } = await read(text, { firstRow: 2, lastRow: 15 });
    expect(table.rows).toBe(14);
    for (const code of ['unitsRow', 'rowsBelow', 'aboveFirstRow', 'belowLastRow'])
      expect(notes).not.toHaveProperty(code);
  });

  test('keep a row of several lines whole, and mind no broken quote outside them', async () => {
    const text = lines(HEADER, ROWS.slice(0, 3), '"two\nlines",1,2,3', '"open,4,5,6');
    expect((await read(text, { lastRow: 5 })).cells().at(-1)[0]).toBe('two\nlines');
    expect(await failure(read(text, { firstRow: 6 }))).toContain('opens in line 5');
  });

  test.each([
    [{ firstRow: 6, lastRow: 5 }, '(line 6) cannot come after the last (line 5)'],
    [{ firstRow: 2 }, 'the header is in line 2'],
    [{ headerRow: 4, lastRow: 3 }, 'the header is in line 4'],
    [{ firstRow: 15 }, 'the file ends with line 14'],
    [{ lastRow: 15 }, 'the file ends with line 14'],
  ])('refuse %j', async (options, reason) => {
    expect(await failure(read(lines('Title', HEADER, ROWS), options))).toContain(reason);
  });
});

describe('a footnote', () => {
  test.each([
    '2) dried',
    '¹ dried',
    '(a) dried',
    'a) dried',
    '[1] Annex',
    'n = 10',
    'a Estimated',
    '1. Provisional',
    'Provisional data',
    '‡ dried',
    '==========',
    'All values are rounded',
    'Figures Rounded upward.',
    '数值已四舍五入。',
  ])('is no row: %s', async (note) => {
    const { table, notes } = await read(lines(HEADER, NAMED, `${note},,,`));
    expect(table.rows).toBe(10);
    expect(notes.rowsBelow).toContain(note);
  });

  test('may stand under each column', async () => {
    expect((await read(lines(HEADER, NAMED, ',n = 10,n = 10,n = 9'))).table.rows).toBe(10);
  });

  test.each(['Nauru', 'Papua New Guinea', 'Isle of Man', 'United States of America', 'Korea Rep.'])(
    'is not seen in a last row of gaps: %s',
    async (name) => {
      expect((await read(lines(HEADER, NAMED, `${name},,,`))).table.rows).toBe(11);
    },
  );
});

describe('the table is suggested to end', () => {
  const sums = [0, 1, 2].map((at) => ROWS.reduce((sum, _, row) => sum + valuesOf(row)[at], 0));
  const means = sums.map((sum) => (sum / 12).toFixed(2));
  test.each([
    ['aggregateRow', [`,${means.join()}`]],
    ['aggregateRow', [`,${sums.join()}`, `,${means.join()}`]],
    ['aggregateRow', [',,,', `Both,${means.join()}`]],
    ['rowsSetApart', ['', 'World,11,22,9']],
    ['rowsSetApart', [',,,', 'By region,,,', 'East,11,22,9', 'West,12,21,8']],
    ['secondTable', [',,,', 'Weather,,,', 'day,rain,wind,', 'Mon,1,2,', 'Tue,3,4,', 'Wed,5,6,']],
    ['secondTable', ['', 'day,rain,wind', 'Mon,1,2', 'Tue,3,4', 'Wed,5,6']],
    ['secondTable', [',,,', 'Second visit,,,', HEADER, ...ROWS]],
  ])('by %s above %j', async (code, below) => {
    const text = lines(HEADER, ROWS, below);
    expect((await read(text)).table.rows).toBeGreaterThan(12);
    expect((await remedied(text, code)).table.rows).toBe(12);
  });

  test.each([[['', 'S13,11,22,9']], [['', HEADER, ...ROWS]]])(
    'by nothing above %j',
    async (below) => {
      const { table } = await read(lines(HEADER, ROWS, below));
      expect(table.notes.filter(({ level }) => level === 'warning')).toEqual([]);
    },
  );
});

describe('a header of several rows', () => {
  const wide = (name?: (row: number) => string) =>
    rowsOf(9, name).map((row, at) => `${row},${(at * 3) % 7}.5`);
  const dated = wide((row) => `2030-01-0${row + 1}`);
  test.each([
    [
      'merged groups',
      ['site,Height,,Mass,', ',min,max,min,max'],
      wide(),
      'site,Height min,Height max,Mass min,Mass max',
    ],
    [
      'only the levels that tell names apart',
      [',A,,B,', ',x,,y,', 'site,lo,hi,lo,hi'],
      wide(),
      'site,x lo,x hi,y lo,y hi',
    ],
    [
      'pandas',
      [',a,a,b,b', ',mean,std,mean,std', 'site,,,,'],
      wide(),
      'site,a mean,a std,b mean,b std',
    ],
    [
      'one ticker',
      ['Price,Close,High,Low,Open', 'Ticker,Q,Q,Q,Q', 'Date,,,,'],
      dated,
      'Date,Close,High,Low,Open',
    ],
    ['Orange', ['site,a,b,c,d', 's,c,c,c,c', 'meta,,,,class'], wide(), 'site,a,b,c,d'],
    [
      'Orange without roles',
      ['z,a,b,c,d', 'c,c,c,c,c', ',,,,'],
      wide((row) => `${row % 4}.5`),
      'z,a,b,c,d',
    ],
    [
      'SurveyMonkey',
      ['Respondent ID,Rate,,,Age', ',soup,tea,pie,Open-Ended Response'],
      wide((row) => `${9001 + 7 * row}`),
      'Respondent ID,Rate soup,Rate tea,Rate pie,Age',
    ],
    ['STAR', ['gene,a,b,c,d', 'N_unmapped,9,9,9,9', 'N_noFeature,8,8,8,8'], wide(), 'gene,a,b,c,d'],
  ])('%s', async (_, header, rows, expected) => {
    const { names, table } = await read(lines(header, rows));
    expect([names.join(), table.rows]).toEqual([expected, 9]);
  });

  test('a series matrix may have descriptions that are longer than the head', async () => {
    const about = Array.from({ length: 300 }, () => `!Sample_x\t"${'y'.repeat(600)}"\t1\t2`);
    const table = lines('ID_REF,G1,G2,G3', ROWS).replaceAll(',', '\t');
    const { names, values } = await read(
      `${lines(about, '!series_matrix_table_begin')}${table}!series_matrix_table_end`,
    );
    expect([names.join(), values().length]).toEqual(['ID_REF,G1,G2,G3', 12]);
  });
});

describe('the button of a note', () => {
  test.each([
    ['unitsRow', lines(HEADER, ',cm,cm,kg', ROWS), 13],
    ['unitsRow', lines(HEADER, ',-,-,-', ROWS), 13],
    ['repeatedHeaders', lines(HEADER, ROWS, HEADER, ROWS), 25],
    ['swallowedRows', lines(HEADER, '"big,1,2,3', ROWS, '12",4,5,6', ROWS), 26],
    ['rowsBelow', lines(HEADER, ROWS, '__no_feature,900,800,700'), 13],
  ])('overrules %s', async (code, text, rows) => {
    expect((await remedied(text, code)).table.rows).toBe(rows);
  });

  test('says which column a short header leaves unnamed', async () => {
    expect((await remedied(lines('a,b,c', ROWS), 'rowNames')).names).toEqual(['a', 'b', 'c', 'V4']);
    const { names } = await remedied(lines('a,b,c', ROWS, ROWS), 'unnamedLastColumn');
    expect(names).toEqual(['V1', 'a', 'b', 'c']);
  });
});

test('plain quotes stay in their cells', async () => {
  const { cells } = await read(lines(HEADER, '"a,1,2,3', '"b",4,5,6', ROWS), { quotes: false });
  expect(
    cells()
      .slice(0, 2)
      .map(([site]) => site),
  ).toEqual(['"a', '"b"']);
});

test('a single doubled tab shifts nothing, and a blank cell stays one', async () => {
  const text = lines(HEADER, ROWS).replaceAll(',', '\t');
  const doubled = await read(text.replace('S3\t', 'S3\t\t'));
  expect(doubled.values()[2].slice(1)).toEqual(valuesOf(2));
  expect(doubled.notes).toHaveProperty('doubledTabs');
  expect((await read(text.replace(/S3\t[^\t]+/, 'S3\t'))).values()[2][1]).toBeNaN();
});

test('a space that may lie within a name is pointed out with its line', async () => {
  const text = lines(HEADER, ROWS, 'Site 4,,21.5,7.5').replaceAll(',', ' ');
  expect((await read(text)).notes.narrowGaps).toContain('“Site 4 21.5 7.5” in line 14');
  const split = lines(
    'site depth',
    LANDS.slice(0, 5).map((land, at) => `${land} ${at * at} 7.${at}`),
  );
  expect((await read(split)).notes.narrowGaps).toContain('“Chad 0 7.0” in line 2');
});

test('markers and words for numbers count in finding the header', async () => {
  const text = lines(
    'a,b,c',
    'lost,gone,void',
    ROWS.map((row) => row.replace(/^\w+,/, '')),
  );
  expect((await read(text, { missingMarkers: ['lost', 'gone', 'void'] })).table.rows).toBe(13);
  const words = lines('Answers,,', 'a,b,c', 'yes,no,no', 'no,no,yes', 'yes,yes,no');
  const { names } = await read(words, {
    readAs: [
      ['yes', 1],
      ['no', 0],
    ],
  });
  expect(names).toEqual(['a', 'b', 'c']);
  expect((await read(lines('site,<5,<10,<20', ROWS))).names[1]).toBe('<5');
  const units = lines('Parts,,', 'a,b,c', '1.5 cm,<2,1.2K', '2.5 cm,<1,3.4K', '3.5 cm,<2,5.6K');
  expect((await read(units)).names).toEqual(['a', 'b', 'c']);
});

test.each([[[]], [[HEADER]]])(
  'pasted cells keep an empty first and last row under %j',
  async (header) => {
    const { cells } = await read(lines(header, ',,,', ROWS, ',,,'), { keepEmptyRows: true });
    expect([cells().length, cells()[1][0]]).toEqual([14, 'S1']);
  },
);

test('commas part markers, unless they may lie within a number', () => {
  expect(parseMarkers('-999,-888', ',')).toEqual(['-999', '-888']);
  expect(parseMarkers('98,99', '.')).toEqual(['98', '99']);
  expect(parseMarkers('-999,0', ',')).toEqual(['-999,0']);
});
