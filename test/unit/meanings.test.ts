// What cells and columns mean: codes, limits, units, answers in words, and what measures nothing.
import { describe, expect, test } from 'vitest';
import { sayProblem } from '#shared/messages/problem';
import { proposeCodes } from '#shared/table/columns/rating-scales';
import { parseBlock } from '#shared/table/parse/parse-block';
import { emptyProfile, mergeProfile, wordCountsOf } from '#shared/table/parse/profile';
import { storedModelOf } from '#engine/export/model-file';
import { holdModel, modelIn } from '#engine/fit/apply/held-model';
import { readForModel } from '#engine/fit/apply/read-for-model';
import { blockValues } from '#engine/runtime/blocks/block';
import { randomRows } from '../support';
import { exported, failure, fit, notesByCode, read, work } from './tables';

const cycle =
  (...cells) =>
  (row) =>
    cells[row % cells.length];

/** Tab-separated: these columns, each made by a function of the row, and three measurements. */
function tableOf(columns, rows = 24) {
  const lines = randomRows(rows, 3).map((measured, row) =>
    [...Object.values(columns).map((cell) => cell(row)), ...measured].join('\t'),
  );
  return [[...Object.keys(columns), 'a', 'b', 'c'].join('\t'), ...lines].join('\n');
}

async function look(columns, options = {}, rows = 24) {
  const found = await read(tableOf(columns, rows), options);
  return {
    ...found,
    first: found.values().map(([value]) => value),
    reasons: found.table.columns.slice(0, -3).map(({ reason }) => reason),
    warnings: found.table.notes.filter(({ level }) => level === 'warning').map(({ code }) => code),
    remedy: (code) => found.table.notes.find((note) => note.code === code).remedy?.reading,
  };
}

const scattered = (row) => 1000 + ((row * 37) % 41) * 13;
const decimal = (row) => 3.25 + ((row * 7) % 23);
const tied = (row) => (row === 6 ? 6 : row + 1);
const shuffled = (step) => (row) => 1 + ((row * step) % 24);

test.each([
  [{ Participant: scattered }, 'identifier'],
  [{ Patient: (row) => 200 + (row >> 1) * 3 }, 'identifier'],
  [{ 学号: scattered }, 'identifier'],
  [{ Patients: scattered }, 'measurement'],
  [{ 'Happiness Rank': tied }, 'rank'],
  [{ Rk: shuffled(7) }, 'rank'],
  [{ Position: scattered }, 'measurement'],
  [{ 'rank A': shuffled(7), 'rank B': shuffled(5) }, 'measurement,measurement'],
  [{ lat: decimal, lng: decimal }, 'coordinates,coordinates'],
  [{ Easting: scattered, Northing: scattered }, 'coordinates,coordinates'],
  [{ long: decimal, wide: decimal }, 'measurement,measurement'],
  [{ Plot: cycle(10, 20, 30, 40) }, 'classCode'],
  [
    { lastpage: cycle(2, 3), seed: scattered, interviewtime: decimal },
    'bookkeeping,bookkeeping,bookkeeping',
  ],
  [{ 'Respondent ID': scattered, 'Collector ID': cycle(41, 97) }, 'bookkeeping,bookkeeping'],
  [{ seed: scattered, progress: decimal }, 'measurement,measurement'],
  [{ 'Completion time': decimal, 'Start time': decimal }, 'measurement,measurement'],
])('%o: %s', async (columns, reasons) => {
  expect((await look(columns)).reasons.join()).toBe(reasons);
});

describe('codes for gaps', () => {
  const likert = cycle(1, 2, 3, 4, 5);
  const withCodes =
    (cell, ...codes) =>
    (row) =>
      row % 6 ? cell(row) : cycle(...codes)(row / 6);
  test.each([
    [withCodes(decimal, -200), ['-200']],
    [withCodes((row) => decimal(row) - 10, -500), ['-500']],
    [withCodes(likert, -9, -8), ['-9', '-8']],
    [withCodes(likert, -1), ['-1']],
    [withCodes(likert, 7777, 9999), ['7777', '9999']],
    [withCodes((row) => decimal(row) * 1e6, 0), ['0']],
  ])('%#: are named, and their button makes them missing', async (x, codes) => {
    const { table } = await look({ x });
    const { reading } = table.notes[0].remedy;
    expect(reading.missingMarkers).toEqual(codes);
    const { first, warnings } = await look({ x }, reading);
    expect([first.filter(Number.isNaN).length, warnings]).toEqual([4, []]);
  });

  test.each([
    cycle(-2, -1, 0, 1, 2, 3),
    cycle(-10, 0, 10),
    cycle(-1, 1),
    cycle(-1, 0, 1, 2),
    cycle(-20, -14, -3, 8, 12, 30),
    withCodes(scattered, 0),
  ])('%#: ordinary values are not', async (x) => {
    expect((await look({ x })).warnings).toEqual([]);
  });
});

test('a gap above -1 in one of several columns is chance', async () => {
  const [full, gapped] = [cycle(-1, 0, 1, 2, 3), cycle(-1, 1, 2, 3)];
  expect((await look({ x: full, y: full, z: gapped })).warnings).toEqual([]);
});

test('a dash may be zero only among small numbers that are never 0', async () => {
  const x = cycle('–', 1, 4, 2, 9);
  const { remedy } = await look({ x });
  expect((await look({ x }, remedy('maybeDashIsZero'))).first.slice(0, 3)).toEqual([0, 1, 4]);
  expect((await look({ x: cycle('-', 0, 4, 9) })).warnings).toEqual([]);
  expect((await look({ x: cycle('-', 162, 181, 175) })).warnings).toEqual([]);
});

describe('values below a limit', () => {
  const x = cycle('1,5', '< 0,5', '2,5', '≤0,1', '<LOD', 'n.d.', '3,5', '4,5');
  test.each([
    [undefined, [NaN, NaN, NaN], ['belowLimit', 'belowUnknownLimit']],
    ['half', [0.25, 0.05, NaN], ['belowUnknownLimit']],
    ['missing', [NaN, NaN, NaN], []],
  ])('%s', async (belowLimit, values, warnings) => {
    const found = await look({ x }, { belowLimit, decimal: ',' });
    expect([[1, 3, 4].map((row) => found.first[row]), found.warnings]).toEqual([values, warnings]);
  });

  test('a word for them can be given a number', async () => {
    const found = await look({ x: cycle(1.5, '<lod', 2.5) }, { readAs: [['<LOD', 0.01]] });
    expect([found.first[1], found.warnings]).toEqual([0.01, []]);
  });

  test('bands of ages and states are none', async () => {
    const columns = { age: cycle('<18', '18-40', '>40'), state: cycle('ND', 'SD', 'MN') };
    expect((await look(columns)).warnings).toEqual([]);
  });
});

describe('units and magnitudes', () => {
  test.each([
    [['12.5cm', '3cm', 'NA'], [12.5, 3, NaN], 'withUnit'],
    [['-1.5 °C', '20 °C', '3 °C'], [-1.5, 20, 3], 'withUnit'],
    [['1.5 µg/m³', '<0.4 µg/m³', '7.0 µg/m³'], [1.5, 0.2, 7], 'withUnit'],
    [['293.1 K', '300.5 K', '280.0 K'], [293.1, 300.5, 280], 'withUnit'],
    [['950', '1.001K', '$2.5B'], [950, 1001, 2.5e9], 'shortened'],
    [['1.2万', '3亿', '800'], [12_000, 3e8, 800], 'shortened'],
    [['1.5 kg', '800 g', '2.5 kg'], [NaN, NaN, NaN], 'mixedUnits'],
    [['1B', '2B', '3B'], [NaN, NaN, NaN], 'text'],
    [['0 h', '24 h', '48 h'], [NaN, NaN, NaN], 'text'],
  ])('%j', async (cells, values, reason) => {
    const { first, reasons } = await look({ x: cycle(...cells) }, { belowLimit: 'half' });
    expect([first.slice(0, 3), reasons]).toEqual([values, [reason]]);
  });

  test.each([
    ['800 g', /“800 g” in line 152/],
    ['800', /mixes units.*“800” in line 152/],
  ])('%s far down a column of kg is named', async (odd, message) => {
    const x = (row) => (row === 150 ? odd : `${decimal(row)} kg`);
    const analysis = await fit(tableOf({ x }, 200));
    expect(Object.values(notesByCode([...analysis.table.notes, ...analysis.notes])).join()).toMatch(
      message,
    );
  });
});

describe('answers in words', () => {
  test.each([
    'Strongly Disagree=1,Somewhat disagree=2,Somewhat agree=3,Strongly Agree=4',
    'Disagree strongly=1,Disagree a little=2,Neutral=3,Agree a little=4,Agree strongly=5',
    'Disagree=2,Neutral=3,Agree=4,Strongly agree=5',
    'Never=1,Rarely=2,Sometimes=3,Often=4,Always=5',
    'Very dissatisfied=1,Dissatisfied=2,Neither satisfied nor dissatisfied=3,Satisfied=4,Very satisfied=5',
    'Not at all important=1,Slightly important=2,Moderately important=3,Very important=4,Extremely important=5',
    'Not at all likely=1,Not so likely=2,Somewhat likely=3,Very likely=4',
    'Extremely unlikely=1,Unlikely=2,Likely=3,Extremely likely=4',
    'Poor=1,Fair=2,Good=3,Very good=4,Excellent=5',
    'None=1,Mild=2,Moderate=3,Severe=4',
    'No=0,Yes=1',
    '非常不同意=1,不同意=2,一般=3,同意=4,非常同意=5',
    '很不满意=1,不太满意=2,一般=3,比较满意=4,很满意=5',
    '从不=1,偶尔=2,经常=3,总是=4',
    '1 - Never=1,4 (often)=4',
  ])('%s', (scale) => {
    const words = scale.split(',').map((pair) => [pair.split('=')[0], 3]);
    const { codes } = proposeCodes([words.sort()]);
    expect(codes.map((pair) => pair.join('=')).join()).toBe(scale);
  });

  const q1 = cycle('Agree', 'disagree', 'NEUTRAL', "Don't know", 'Agree');
  const q2 = cycle('Disagree', 'Strongly agree', 'Neutral');

  test('the button codes all columns alike, and a label is exported as typed', async () => {
    const reading = (await look({ q1, q2 })).remedy('ratingsInWords');
    const { values, warnings } = await look({ q1, q2 }, reading);
    expect(
      values()
        .slice(0, 4)
        .map((row) => row.slice(0, 2)),
    ).toEqual([
      [4, 2],
      [2, 5],
      [3, 3],
      [NaN, 2],
    ]);
    expect(warnings).toEqual([]);
    const { text } = await exported(
      await fit(tableOf({ q1, q2 }), { reading, roles: { 0: 'label' } }),
    );
    expect(text).toMatch(/\nNEUTRAL,/);
  });

  test('a few columns of yes and no beside measurements draw no warning', async () => {
    const yesNo = cycle('yes', 'no');
    expect((await look({ x: yesNo, y: yesNo, z: yesNo })).warnings).toEqual([]);
  });

  test('an unknown scale is still told to be words', async () => {
    const text = 'id,p,q,r\n' + '7,nie,oft,immer\n9,oft,immer,nie\n4,immer,nie,oft\n';
    expect((await read(text)).notes.answersInWords).toMatch(/^p, q and r/);
    expect(await failure(fit(text))).toMatch(/answers in p, q and r are words/);
  });

  test('a number is not recoded in silence', async () => {
    expect((await look({ x: decimal }, { readAs: [['1', 5]] })).warnings).toEqual([
      'numbersNotCoded',
    ]);
  });
});

test('words and codes are counted across blocks', async () => {
  const { format } = (await read('x,y\n1,2\n3,4\n5,7\n')).table.blocks[0];
  const total = emptyProfile(2);
  for (const block of ['Yes,-200\nno,30\n', 'yes,-200\n', 'YES,25\n'])
    mergeProfile(total, parseBlock(Buffer.from(block), format).profile(), 0);
  expect(wordCountsOf(total, 0)).toEqual([
    ['Yes', 3],
    ['no', 1],
  ]);
  expect([total.minAboveCodes[1], total.codes.get(1).get(-200)]).toEqual([25, 2]);
});

test.each([
  ['correlation', ',x,y,z\nx,1,,\ny,.52**,1,\nz,-.2,.31*,1\n'],
  ['covariance', 'x,y,z\n4,1.5,-2\n1.5,9,0.5\n-2,0.5,16\n'],
  ['distance', 'city,x,y,z\nx,0,12,30\ny,12,0,25\nz,30,25,0\n'],
  [undefined, 'x,y,z\n1,0.5,0.2\n0.4,1,0.3\n0.2,0.3,1\n'],
])('a %s matrix', async (kind, text) => {
  const { notes } = (await read(text)).table;
  expect(notes.find(({ code }) => code === 'squareMatrix')?.params.kind).toBe(kind);
});

test('a model reads new rows as it read its own, and refuses another unit', async () => {
  const columns = {
    q: cycle('low', 'high'),
    x: cycle('<1', 2, 3),
    m: (row) => `${decimal(row)} kg`,
  };
  const reading = {
    readAs: [
      ['low', 1],
      ['high', 2],
    ],
    belowLimit: 'half',
  };
  const analysis = await fit(tableOf(columns), { reading });
  const stored = modelIn(
    holdModel(await storedModelOf(analysis, { k: 2, scores: 'centred' }, work())),
  );
  const apply = (row) => readForModel(stored, { text: `q,x,M,a,b,c\n${row},1,2,3\n` }, {}, work());
  const { table } = await apply('HIGH,<3,5 kg');
  expect([...blockValues(table.blocks[0]).values]).toEqual([2, 1.5, 5, 1, 2, 3]);
  expect(sayProblem((await apply('low,2,800 g')).problem)).toMatch(/“M” is in g here.*kg/);
});
