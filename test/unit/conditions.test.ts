import { expect, test } from 'vitest';
import { conditionIn, conditionText } from '#shared/prepare/condition';
import { rowsMeeting } from '#engine/fit/conditions';
import { csvOf, expectClose, randomRows } from '../support';
import { exported, failure, fit, read, work } from './tables';

async function meeting(cells, condition) {
  const rows = cells.map((cell, at) => `${cell};${at * at}.5;${at % 2}.25\n`);
  const { table } = await read(`it;a;b\n${rows.join('')}`);
  return (await rowsMeeting(table, [conditionIn(condition)], work())).meeting.join('');
}

test.each([
  ['it >= 2.5', ['1', '2.5', 'NA', '30'], '0101'],
  ['it != 1', ['1', '2.5', 'NA', '30'], '0101'],
  ['it<2,6', ['1', '2.5', 'NA', '30'], '1100'],
  ['it < 1,500', ['1,25', '2,5', '1,4', '30'], '1010'],
  ['it < 1,500', ['1.25', '2.5', '1600', '30'], '1101'],
  ['it = "red oak"', ['red oak', 'ash', 'oak', 'elm'], '1000'],
  ["it <> 'ash'", ['oak', 'ash', '', 'elm'], '1001'],
  ['it >= 2/25/2022', ['05.01.2022', '25.02.2022', '01.03.2022', '13.12.2021'], '0110'],
  ['it !=', ['1', '2.5', '', '30'], '1101'],
  ['it = oak', ['Oak', 'ash', ' OAK', 'oaks'], '1010'],
  ['it = Aa', ['AA', 'Aa', 'aa', 'Aa'], '0101'],
  ['it != ash', ['oak', 'ash', '', 'elm'], '1001'],
  ['it > wave 9', ['wave 2', 'wave 10', 'wave 9', 'wave 11'], '0101'],
  [
    'it <= 2022-01-31',
    ['2022-01-31 18:30', '2022-02-01T00:00:00Z', '2021-12-01 9:00 PM', ''],
    '1010',
  ],
  ['it = 2022', ['2021-12-31', '2022-01-01', '2022-12-31', '2023-01-01'], '0110'],
  ['it > 2022-Q1', ['2021-12', '2022-03', '2022-04', '2023-01'], '0011'],
  ['it >= 2022', ['20211231', '20220101', '20221231', '20200101'], '0110'],
])('%s picks among %j', async (condition, cells, expected) => {
  expect(await meeting(cells, condition)).toBe(expected);
});

test.each([
  [['2022-01-05', '2022-03-01', '2022-02-28', '2021-12-13']],
  [['2022/1/5', '2022/3/1', '2022/2/28', '2021/12/13']],
  [['05.01.2022', '01.03.2022', '28.02.2022', '13.12.2021']],
  [['1/5/22', '3/1/22', '2/28/22', '12/13/21']],
  [['5-Jan-22', '1-Mar-22', '28-Feb-22', '13-Dec-21']],
  [['January 5, 2022', 'March 1st, 2022', 'Feb. 28, 2022', 'DEC 13 2021']],
  [['2022年1月5日', '2022年3月1日', '2022年2月28日', '2021年12月13日']],
  [['20220105', '20220301', '20220228', '20211213']],
])('the dates %j are compared as dates', async (cells) => {
  expect(await meeting(cells, 'it >= 2022-02-01')).toBe('0110');
});

test.each([
  ['it >= 2022-02-01', ['01/05/2022', '03/01/2022', '02/02/2022'], 'whether the day or the month'],
  ['it >= 3', ['oak', 'ash', 'elm'], 'cannot be compared'],
  ['it >= 2022-13-01', ['2022-01-05', '2022-03-01', '2022-02-28'], 'cannot be compared'],
  ['it >= many', ['1', '2.5', '7'], 'cannot be compared'],
  ['it = yew', ['oak', 'ash', 'elm'], 'Its values are oak, ash and elm'],
])('%s is refused among %j', async (condition, cells, message) => {
  expect(await failure(meeting(cells, condition))).toContain(message);
});

test.each(['a', 'size > 3', 'say "x"', 'a!'])(
  'a condition on the column %s survives its flag',
  (column) => {
    const condition = { column, relation: '!=', value: '<b> = c' };
    expect(conditionIn(conditionText(condition))).toEqual(condition);
  },
);

test('a value in quotes of its own survives its flag', () => {
  const condition = { column: 'a', relation: '=', value: '"so"' };
  expect(conditionIn(conditionText(condition))).toEqual(condition);
});

test('excluding a value that no row has draws a warning', async () => {
  const { table } = await read('it,a,b\noak,1,2\nash,3,5\n,4,4\n');
  const codesOf = async (text) =>
    (await rowsMeeting(table, [conditionIn(text)], work())).notes.map(({ code }) => code);
  expect(await codesOf('it != oaks')).toEqual(['excludesNoValue']);
  for (const text of ['it != OAK', 'it != NA', 'it !=']) expect(await codesOf(text)).toEqual([]);
});

test('rows that fail keep their places and their scores, and are marked', async () => {
  const rows = randomRows(12, 3).map((row, at) => [at % 3 ? 'in' : 'out', ...row]);
  const analysis = await fit(csvOf(rows), { where: [conditionIn('X1 = in')] });
  const alone = await fit(csvOf(rows.filter(([mark]) => mark === 'in')));
  expectClose(analysis.fit.decomposition.eigenvalues, alone.fit.decomposition.eigenvalues);
  const { numbers } = await exported(analysis);
  expect(numbers.map((row) => row.at(-1))).toEqual(rows.map(([mark]) => Number(mark === 'out')));
});
