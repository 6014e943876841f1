import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { matrixOf, rowRange, sharedCopy, zeros, type Matrix } from '#shared/numeric/matrix';
import { writeNumberRows, type NumberFormat } from '#shared/table/write/write-numbers';
import { randomMatrix } from './matrix-fixtures';

const CSV: NumberFormat = { digits: 15, delimiter: ',', decimal: '.' };
const EVERY_PRECISION = Array.from({ length: 17 }, (_, index) => index + 1);

function textOf(matrix: Matrix, format = CSV): string {
  return new TextDecoder().decode(writeNumberRows(matrix, format).bytes);
}

function cellsOf(values: number[], digits: number): string[] {
  return textOf(matrixOf([values]), { ...CSV, digits })
    .trimEnd()
    .split(',');
}

/** The sign, significant digits and exponent, whatever the layout. */
function normalForm(text: string): string {
  const [, sign, whole, fraction, exponent] = /^(-?)(\d+)\.?(\d*)e?(.*)$/.exec(text) ?? [];
  const significant = (whole + fraction).replace(/^0+/, '');
  const magnitude = significant.length - fraction.length + Number(exponent);
  return `${sign}0.${significant.replace(/0+$/, '')}e${magnitude}`;
}

function expectRoundedAsToPrecision(values: number[], digits: number): void {
  const expected = values.map((value) => normalForm(value.toPrecision(digits)));
  expect(cellsOf(values, digits).map(normalForm)).toEqual(expected);
}

describe.each(EVERY_PRECISION)('with %i digits, rounding is that of toPrecision', (digits) => {
  it('for numbers of any magnitude', () => {
    const values = fc.sample(fc.noBias(fc.double({ noNaN: true, noDefaultInfinity: true })), {
      seed: digits,
      numRuns: 1000,
    });
    expectRoundedAsToPrecision([...values, Number.MIN_VALUE, -Number.MAX_VALUE], digits);
  });

  it('at and beside every power of ten', () => {
    const powers = Array.from({ length: 617 }, (_, index) => Number(`1e${index - 308}`));
    const beside = (x: number) => [x * (1 - Number.EPSILON / 2), x, x * (1 + Number.EPSILON)];
    expectRoundedAsToPrecision(powers.flatMap(beside), digits);
  });

  it('for ties and near ties', () => {
    const halves = Array.from({ length: 60 }, (_, index) => -3 / 2 ** index);
    const nearTies = EVERY_PRECISION.map((length) => Number(`1.${'2'.repeat(length - 1)}5`));
    expectRoundedAsToPrecision([...halves, ...nearTies, 25, 9.5, 99.5, 1e15 + 0.5], digits);
  });
});

describe('writeNumberRows', () => {
  it('lays numbers out as String does', () => {
    const values = [...randomMatrix(1, 3000).values].map((x, i) => x * 10 ** ((i % 40) - 12));
    for (const digits of [1, 2, 6, 15]) {
      expect(cellsOf(values, digits)).toEqual(
        values.map((x) => String(Number(x.toPrecision(digits)))),
      );
    }
  });

  it('shows the digits beyond the shortest form when asked for 17', () => {
    expect(cellsOf([0.1, 0.5, 1e23, 2 ** 69, -1.2e-6], 17)).toEqual([
      '0.10000000000000001',
      '0.5',
      '9.9999999999999992e+22',
      '590295810358705650000',
      (-1.2e-6).toPrecision(17),
    ]);
  });

  it('leaves a cell empty when it is not finite, and writes −0 as 0', () => {
    expect(textOf(matrixOf([[NaN, -0, Infinity, 0, -Infinity]]))).toBe(',0,,0,\n');
  });

  it('uses the chosen delimiter and decimal mark', () => {
    const matrix = matrixOf([[1.5, -0.25, 1.5e-9, 1.5e300]]);
    expect(textOf(matrix, { ...CSV, delimiter: ';', decimal: ',' })).toBe(
      '1,5;-0,25;1,5e-9;1,5e+300\n',
    );
  });

  it('gives the offset just past each row', () => {
    const { bytes, rowEnds } = writeNumberRows(randomMatrix(700, 7), CSV);
    const lineFeeds = [...bytes.keys()].filter((offset) => bytes[offset] === 0x0a);
    expect([...rowEnds]).toEqual(lineFeeds.map((offset) => offset + 1));
    expect(rowEnds).toHaveLength(700);
  });

  it('reads a view on shared memory', () => {
    const shared = sharedCopy(matrixOf([[1], [2], [3], [4]]));
    expect(textOf(rowRange(shared, 1, 2))).toBe('2\n3\n');
  });

  it('writes nothing for no rows, and empty lines for no columns', () => {
    expect(textOf(zeros(0, 3))).toBe('');
    expect(textOf(zeros(2, 0))).toBe('\n\n');
  });

  it.each([{ digits: 0 }, { digits: 18 }, { digits: 1.5 }, { delimiter: '' }, { delimiter: '§' }])(
    'refuses the format %j',
    (change) => {
      expect(() => writeNumberRows(zeros(1, 1), { ...CSV, ...change })).toThrow(RangeError);
    },
  );
});
