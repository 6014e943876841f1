// Ways to damage bytes, markup and JSON.
import { ROTATIONS, SCORE_KINDS } from '#shared/decompose/settings';
import { DIVISORS, MISSING_POLICIES, SCALINGS } from '#shared/prepare/preparation';
import { DELIMITERS, ROLES } from '#shared/table/settings';
import type { Dice } from './dice';

export const ODD_TEXTS = [
  ...['', ' ', '"', '""', '"a', 'a"b', '"a"b', ',', ';', '\t', '|', '  ', '\n', '\r', '\r\n', '#'],
  ...['\0', '\ufeff', '\u00a0', '\u2028', '\ud800', '鼠', '😀', 'é', '{', "'", '<b>', '=1+1'],
  ...['NA', 'NaN', 'Inf', '-Infinity', '#DIV/0!', '-', '.', 'e', '1e', '<5', 'Total', 'sep=;'],
  ...['0', '-0', '-1', '1e308', '-1e308', '1e999', '5e-324', '1e-200', '9'.repeat(400), '0x1F'],
  ...['1,5', '1.234,5', '1,234.5', '1 234', '5%', '$5', '(5)', '−5', '007', '2020-01-31', '12:30'],
  ...['PC1', 'V1', '__proto__', 'constructor', 'length', 'x'.repeat(3000)],
];
const ODD_NUMBERS = [0, 1, -1, 2, 3, 0.5, 7, 59, 61, 1e-300, 5e-324, 1e300, -1e308];
const LARGE_COUNTS = [255, 65_536, 1_048_576, 2 ** 31 - 1, 2 ** 32, 2 ** 33, 2 ** 53 - 1];
/** Words that may stand in each other's place. */
const KIN: (readonly string[])[] = [
  ...[DELIMITERS, DIVISORS, MISSING_POLICIES, ROLES, ROTATIONS, SCALINGS, SCORE_KINDS],
  ['length', 'mass', 'yield', 'same'],
];

export function damageBytes(whole: Uint8Array, dice: Dice): Buffer {
  return dice.repeat(Buffer.from(whole), (bytes) => {
    const at = dice.below(bytes.length);
    const length = 1 + dice.below(dice.pick([4, 40, bytes.length]));
    const put = (part: Uint8Array, replaced = part.length) =>
      Buffer.concat([bytes.subarray(0, at), part, bytes.subarray(at + replaced)]);
    const oneByte = () => put(Buffer.of(dice.below(256)));
    return dice.pick([
      oneByte,
      oneByte,
      () => put(Buffer.of(bytes[at] ^ (1 << dice.below(8)))),
      () => put(Buffer.alloc(1 + dice.below(8), dice.pick([0, 0x7f, 0x80, 0xff]))),
      () => put(Buffer.from(dice.pick(ODD_TEXTS)), 0),
      () => put(bytes.subarray(dice.below(bytes.length)).subarray(0, length), 0),
      () => put(Buffer.alloc(0), length),
      () => bytes.subarray(0, at),
    ])();
  });
}

/** Changes a value, or drops or doubles a tag, so that most of the markup can still be parsed. */
export function damageMarkup(whole: string, dice: Dice): string {
  return dice.repeat(whole, (xml) => {
    const [pattern, replace] = dice.pick<[RegExp, (found: string) => unknown]>([
      [/(?<==")[^"]*(?=")/g, () => dice.pick(['', 's', 'b', 'e', 'd', 'str', ...ODD_NUMBERS])],
      [/(?<=[ "][A-Z]*)\d+(?=")/g, () => dice.pick([0, 99_999, ...LARGE_COUNTS])],
      [/(?<=r=")[A-Z]+/g, () => dice.pick(['', 'a', 'ZZ', 'XFD', 'ZZZZZZZ'])],
      [/(?<=>)[^<]+/g, () => dice.pick([...ODD_TEXTS, ...LARGE_COUNTS])],
      [/ [\w:]+="[^"]*"/g, () => ''],
      [/<(\w+)[^>]*>.*?<\/\1>|<[^>]*\/>/g, (tag) => dice.pick(['', tag + tag])],
    ]);
    const found = dice.pick([...xml.matchAll(pattern)]);
    if (!found) return xml;
    return xml.slice(0, found.index) + replace(found[0]) + xml.slice(found.index + found[0].length);
  });
}

const weightOf = (part) => (part instanceof Object ? 1 + Math.min(8, Object.keys(part).length) : 1);

/** Mostly keeps to the type of what it changes, so that the code behind the schema is reached. */
export function damageJson(value, dice: Dice) {
  if (dice.oneIn(25)) return dice.pick([null, true, 0, '', [], {}, [[]], [null]]);
  if (typeof value === 'number') return dice.pick([...ODD_NUMBERS, ...LARGE_COUNTS, -value]);
  if (typeof value === 'boolean') return !value;
  if (typeof value === 'string')
    return dice.pick(
      dice.oneIn(4) ? ODD_TEXTS : (KIN.find((words) => words.includes(value)) ?? ODD_TEXTS),
    );
  if (value === null) return dice.pick([1, [], [1, 2, 3, 4, 5], [[1, 0]]]);
  // The parts that hold most entries get most of the damage.
  const key = dice.pick(Object.keys(value).flatMap((key) => Array(weightOf(value[key])).fill(key)));
  if (!Array.isArray(value))
    return dice.oneIn(20)
      ? { ...value, [dice.pick([key, ...ODD_TEXTS])]: dice.pick([undefined, 1]) }
      : { ...value, [key]: damageJson(value[key] ?? null, dice) };
  if (value.length === 0) return [dice.pick(ODD_TEXTS)];
  const one = () => value.with(Number(key), damageJson(value[key] ?? null, dice));
  return dice.pick([
    one,
    one,
    one,
    () => value.map(() => value[key]),
    () => value.map((item) => damageJson(item ?? null, dice)),
    () => value.slice(0, Number(key)),
    () => [...value, value[key]],
  ])();
}
