// Turns the text of a flag into its value, or says what is allowed.
import { InvalidArgumentError } from 'commander';
import { say } from '#shared/messages/say';
import { TABLE_NAMES, type TableName } from '#shared/output/result-tables';
import type { Holdout } from '#shared/prepare/row-use';
import { narrowed } from '#shared/table/parse/read-number';
import { splitRecord } from '#shared/table/parse/records';
import { readShare } from '#shared/table/parse/typed-number';
import {
  DECIMAL_MARKS,
  DELIMITERS,
  type DecimalMark,
  type Delimiter,
} from '#shared/table/settings';

export function wholeNumber(least: number, most = Infinity): (text: string) => number {
  return (text) => {
    const digits = narrowed(text);
    const value = /^\d{1,15}$/.test(digits) ? Number(digits) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(
      say(most === Infinity ? 'cli.needsAtLeast' : 'cli.needsBetween', { least, most }),
    );
  };
}

/** Ascending, and each once. */
export function counts(text: string): number[] {
  const given = narrowed(text)
    .split(',')
    .map((part) => wholeNumber(1)(part.trim()));
  return [...new Set(given)].sort((a, b) => a - b);
}

/** Unlike a field, a flag cannot show how it was read, so a bare 2 is refused: it may be meant as k. */
const parseShare = (text: string): number => readShare(text, () => false);

export function share(text: string): number {
  const value = parseShare(text);
  if (value > 0 && value <= 1) return value;
  throw new InvalidArgumentError(say('cli.needsShare'));
}

export function confidence(text: string): number {
  const value = parseShare(text);
  if (value > 0 && value < 1) return value;
  throw new InvalidArgumentError(say('cli.needsConfidence'));
}

export function holdout(text: string): Holdout<string> {
  const [, column, value] = /^(.+?)=(.*)$/s.exec(text) ?? [];
  if (column) return { column, value };
  const part = parseShare(text);
  if (part > 0 && part < 1) return { share: part };
  throw new InvalidArgumentError(say('cli.needsHoldout'));
}

/** One CSV row. A flag that is given again adds to its list. */
export function list(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...splitRecord(text, ',')];
}

export function tableList(text: string, earlier: TableName[] = []): TableName[] {
  const given = new Set(list(text, earlier).map((name) => name.trim().toLowerCase()));
  const known = TABLE_NAMES.filter((name) => given.has(name));
  if (known.length > 0 && known.length === given.size) return known;
  throw new InvalidArgumentError(say('cli.needsOneOf', { allowed: TABLE_NAMES.join(', ') }));
}

const MARK_NAMES: Record<string, string | undefined> = {
  comma: ',',
  semicolon: ';',
  tab: '\t',
  '\\t': '\t',
  pipe: '|',
  ' ': 'spaces',
  space: 'spaces',
  whitespace: 'spaces',
  point: '.',
  dot: '.',
};

function oneOf<Value extends string>(
  values: readonly Value[],
  allowed: string,
): (text: string) => Value {
  return (text) => {
    const value = values.find((known) => known === (MARK_NAMES[text.toLowerCase()] ?? text));
    if (value) return value;
    throw new InvalidArgumentError(say('cli.needsOneOf', { allowed }));
  };
}

export const delimiter: (text: string) => Delimiter = oneOf(
  DELIMITERS,
  'comma, semicolon, tab, pipe, spaces, aligned',
);
export const decimalMark: (text: string) => DecimalMark = oneOf(DECIMAL_MARKS, 'point, comma');

export function markName(mark: Delimiter | DecimalMark): string {
  const name = Object.keys(MARK_NAMES).find((key) => MARK_NAMES[key] === mark);
  return mark.length > 1 || !name ? mark : name;
}
