import { describe, expect, test } from 'vitest';
import { expectClose } from '../support';
import { exported, fit, notesByCode } from './tables';

const TABLE = `id,a,same,name,b,nothing
007,1,5,"Smith, J",2.5,
008,NA,5, padded ,1,
009,4,5,"say ""hi""",7,
010,3,5,"two
lines",4,
`;

describe('the reduced table', () => {
  test('has the labels as typed, and a row left out keeps its place', async () => {
    const { header, rows } = await exported(await fit(TABLE), { k: 1 });
    expect(header).toEqual(['id', 'name', 'PC1']);
    expect(rows.map(([id, name, score]) => [id, name, score !== ''])).toEqual([
      ['007', 'Smith, J', true],
      ['008', ' padded ', false],
      ['009', 'say "hi"', true],
      ['010', 'two\nlines', true],
    ]);
  });

  test('never has a blank line for a row without scores', async () => {
    const { text } = await exported(await fit('a,b\n1,2\n,3\n5,7\n'), { k: 1, digits: 3 });
    expect(text).toBe('PC1\n-1\n""\n1\n');
  });

  test('renames a label that is named like a component', async () => {
    const { header, notes } = await exported(await fit('PC1,a\nx,1\ny,5\n'));
    expect(header).toEqual(['PC1_2', 'PC1']);
    expect(notes.labelsRenamed).toContain('PC1_2');
  });

  test.each([
    ['plain', 'name,PC1\n"a;b",-0.707\nc,0.707\n'],
    ['excel', '\ufeffname,PC1\n"a;b",-0.707\nc,0.707\n'],
    ['excel-semicolon', '\ufeffname;PC1\n"a;b";-0,707\nc;0,707\n'],
  ])('in the %s style', async (style, expected) => {
    expect((await exported(await fit('name,x\n"a;b",1\nc,5\n'), { style, digits: 3 })).text).toBe(
      expected,
    );
  });
});

describe('the rebuilt table', () => {
  test('has constant and empty columns back in their places', async () => {
    const { header, numbers } = await exported(await fit(TABLE), { kind: 'rebuilt' });
    expect(header).toEqual(['id', 'name', 'a', 'same', 'b', 'nothing']);
    expectClose(
      numbers.slice(0, 2).map((row) => row.slice(2)),
      [
        [1, 5, 2.5, NaN],
        [NaN, 5, NaN, NaN],
      ],
    );
  });

  test('does not have a column that the user ignores', async () => {
    const { header } = await exported(await fit(TABLE, { roles: { 2: 'ignored', 3: 'ignored' } }), {
      kind: 'rebuilt',
    });
    expect(header).toEqual(['id', 'a', 'b', 'nothing']);
  });

  test('has back a column that varies only in a row left out', async () => {
    const analysis = await fit('a,b,c\n1,5,2\n,9,3\n4,5,8\n2,5,1\n');
    expect(notesByCode(analysis.notes).constantInRowsUsed).toMatch(/^b is constant/);
    expectClose((await exported(analysis, { kind: 'rebuilt' })).numbers, [
      [1, 5, 2],
      [NaN, 5, NaN],
      [4, 5, 8],
      [2, 5, 1],
    ]);
  });
});

describe('text that a spreadsheet would run', () => {
  const labels = ['=1+1', '+A1', '-2+3', '@SUM(A1)', ' =1', '\tx', '-5', '-1.5e3', '-', 'a=b'];
  const text = `=name,x\n${labels.map((label, row) => `"${label}",${row ** 2}`).join('\n')}\n`;
  const firstColumn = ({ header, rows }) => [header, ...rows].map(([cell]) => cell);

  test('gets an apostrophe, while negative numbers stay numbers', async () => {
    const result = await exported(await fit(text));
    expect(firstColumn(result)).toEqual([
      "'=name",
      "'=1+1",
      "'+A1",
      "'-2+3",
      "'@SUM(A1)",
      "' =1",
      "'\tx",
      '-5',
      '-1.5e3',
      '-',
      'a=b',
    ]);
    expect(result.notes.formulasGuarded).toMatch(/^7 cells/);
  });

  test('is left alone as raw text', async () => {
    const result = await exported(await fit(text), { rawText: true });
    expect(firstColumn(result)).toEqual(['=name', ...labels]);
    expect(result.notes).toEqual({});
  });
});
