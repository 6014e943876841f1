import { describe, expect, test } from 'vitest';
import { failure, fit, notesByCode, read } from './tables';

/** Enough plain rows to fill several blocks, so that what follows is far beyond the first look. */
const MANY = 120_000;
const manyRows = (delimiter) =>
  Array.from({ length: MANY }, (_, row) =>
    ['a plain row with a name that takes up room', row % 97, (row * 7) % 89].join(delimiter),
  ).join('\n');
const late = (delimiter, lines) =>
  `${['name', 'a', 'b'].join(delimiter)}\n${manyRows(delimiter)}\n${lines}\n`;

describe('what first appears far down a file', () => {
  test('is read rightly: a decimal comma', async () => {
    const { values, preview } = await read(late(';', 'x;1,5;2,250'));
    expect([values().at(-1), preview.decimal]).toEqual([[NaN, 1.5, 2.25], ',']);
  });

  test('is read rightly: quotes with separators and line breaks', async () => {
    const { table, values } = await read(late(',', '"x,\n""y""","1.5",2\nz,3,4'));
    expect([table.rows, values().slice(-2)]).toEqual([
      MANY + 2,
      [
        [NaN, 1.5, 2],
        [NaN, 3, 4],
      ],
    ]);
  });

  test('is read rightly: another encoding', async () => {
    const { cells, preview } = await read(
      Buffer.from(late(',', 'Café crème à Genève,1,2'), 'latin1'),
    );
    expect(cells().at(-1)[0]).toBe('Café crème à Genève');
    expect(preview.encoding).not.toBe('UTF-8');
  });

  test('is named by its line: a stray word, a ragged row and an infinite value', async () => {
    const { table, notes } = await fit(
      late(',', '"two\nlines",1,2\nx,oops,2\ny,1\nz,Inf,1e999\nlast,1,2'),
    );
    const said = notesByCode([...table.notes, ...notes]);
    expect(said.strayWords).toContain(`“oops” in line ${MANY + 4}`);
    expect(said.raggedRows).toContain(`line ${MANY + 5}`);
    expect(said.infiniteValues).toContain(`“Inf” in line ${MANY + 6} and “1e999”`);
    expect(said.rowsLeftOut).toMatch(/^3 rows/);
  });

  test.each([
    ['at the end', '"open,1,2\nx,1,2'],
    ['before another quote', '"open,1,2\n"closed",1,2'],
    ['before many more rows', `"open,1,2\n${manyRows(',')}`],
    ['before another quote and many more rows', `"open,1,2\n"closed",1,2\n${manyRows(',')}`],
  ])('is an error with its line: a quote left open %s', async (_where, lines) => {
    expect(await failure(read(late(',', lines)))).toContain(
      `opens in line ${MANY + 2} is never closed`,
    );
  });
});

test('a quote that swallows rows and happens to close is pointed out', async () => {
  const { notes } = await read('name,a,b\n"x,1,2\ny,3,4\npipe 5",6,7\nz,1,9\nw,2,2\n');
  expect(notes.swallowedRows).toContain('line 2');
});

test('quotes inside text are text', async () => {
  const { cells } = await read('name,a\n5" pipe,1\n"Big" Joe,2\nx,7\n');
  expect(cells().map(([name]) => name)).toEqual(['5" pipe', '"Big" Joe', 'x']);
});

test('a ragged row counts as missing, and keeps its label', async () => {
  const { values, cells } = await read('name,a,b\nx,1,2\ny,3,4,5\nz,6\nw,7,8\nv,2,2\n');
  expect(values().map(([, a]) => a)).toEqual([1, NaN, NaN, 7, 2]);
  expect(cells().map(([name]) => name)).toEqual(['x', 'y', 'z', 'w', 'v']);
});

describe('numbers that can be read in two ways', () => {
  test.each([
    ['commas', 'a,b\n"1,234","5,678"\n"2,345",910\n', 1234, 'thousands mark'],
    ['semicolons', 'a;b\n1,234;5,678\n2,345;910\n', 1.234, 'decimal mark'],
    ['semicolons and points', 'a;b\n1.234;5.678\n2.345;910\n', 1.234, 'decimal mark'],
    ['decimal commas elsewhere', 'a;b\n1.234;5,6\n2.345;9,1\n', 1234, 'thousands mark'],
  ])(
    'in a file with %s get a note that says which was taken',
    async (_how, text, value, reading) => {
      const { values, notes, table } = await read(text);
      expect(values()[0][0]).toBe(value);
      expect(notes.ambiguousNumbers).toContain(reading);
      const overruled = await read(text, table.notes[0].remedy.reading);
      expect(overruled.values()[0][0]).toBe(value === 1234 ? 1.234 : 1234);
    },
  );

  test.each([
    ['their own column', 'a;b\n1,234;1\n2,5;7\n', 1.234],
    ['another column', 'a,b\n"1,234",1.5\n"2,345",7\n', 1234],
  ])('need no note where %s settles it', async (_how, text, value) => {
    const { values, notes } = await read(text);
    expect([values()[0][0], notes]).toEqual([value, {}]);
  });

  test('follow their own column where the columns differ, with a note', async () => {
    const { values, notes } = await read('a;b;c\n1.5;2,5;0.1\n3.5;1,250;0.7\n');
    expect(values()[1]).toEqual([3.5, 1.25, 0.7]);
    expect(notes.mixedDecimalMarks).toContain('b had to be read with a decimal comma');
  });
});

describe('markers of a missing value', () => {
  test.each(['NA', 'NaN', 'nan', '?', 'n/a', '#N/A', '--', '***', 'NULL', '.', '#DIV/0!', ' '])(
    '%j is a gap, not a stray word',
    async (marker) => {
      const { table, notes } = await fit(`a,b\n1,2\n${marker},3\n5,1\n4,8\n`);
      expect(table.columns[0].missing).toBe(1);
      expect(notes.map(({ code }) => code)).toEqual(['rowsLeftOut']);
    },
  );

  test('can be added, and a number matches in any spelling', async () => {
    const { values, table } = await read('a,b\n1,2\n-999.0,Lost\n5,-999\n', {
      missingMarkers: ['-999', 'lost'],
    });
    expect(values()).toEqual([
      [1, 2],
      [NaN, NaN],
      [5, NaN],
    ]);
    expect(table.profile.words.size).toBe(0);
  });

  test('are just text in a text column', async () => {
    const { table, cells } = await read('code,a\nNA,1\nDE,5\n,2\nFR,4\n');
    expect([cells()[0][0], table.columns[0].missing]).toEqual(['NA', 1]);
  });
});

test('a spreadsheet’s errors are gaps in any language, but other text after # is not', async () => {
  const cells = ['#WERT!', '#¡DIV/0!', '#¿NOMBRE?', '#N/B', '#Н/Д', '#ЗНАЧ!', '#top', '#12'];
  const { table } = await read(`a,b\n${cells.map((cell, row) => `${row},${cell}\n`).join('')}`);
  expect(table.profile.words.get(1).first.map(({ text }) => text)).toEqual(['#top', '#12']);
});

test('1.234 in a column that has both decimal marks is pointed out', async () => {
  const { notes } = await read('a;b\n1,5;1\n2,5;4\n3,5;2\n2.5;8\n1.234;3\n');
  expect(notes.ambiguousNumbers).toContain('1.234 in a');
});
