import type { DecimalMark } from '#shared/table/settings';

/** What a cell is worth under each decimal mark: NaN where it is no number under that mark. */
export type Readings = Record<DecimalMark, number>;

const CURRENCY = String.raw`(?:[A-Z]{0,2}\$|\p{Sc})`;
const CURRENCY_WORD = String.raw`(?:kr\.?|zł|Kč|Fr\.|Rs\.?|CHF|EUR|GBP|INR|USD)`;
/** Without cents or a thousands mark, "EUR 6" may be a standard and "Fr. 2" a fraction. */
const WORD_BEFORE_AMOUNT = String.raw`${CURRENCY_WORD}\s(?=.*\d[.,'’\s]\d\d)`;
const SIGN = '[-+−–]';
const DRESSED_NUMBER = new RegExp(
  String.raw`^(?:(${SIGN})? ?(?:${CURRENCY}\s?|${WORD_BEFORE_AMOUNT}))?(${SIGN})?([\d.,](?:[\d.,'’\s]*[\d.,])?)` +
    String.raw`(?:(?:[eE]|(?<=\.\d+)D(?=[-+]))(${SIGN}?)(\d+))?(-?)\s?(?:%|${CURRENCY}|(?<=\s)${CURRENCY_WORD})?$`,
  'u',
);
/** A spreadsheet's accounting format shows zero as a dash beside the currency sign. */
const ACCOUNTING_ZERO = new RegExp(String.raw`^(?:${CURRENCY}\s*-|-\s+${CURRENCY})$`, 'u');
const PLAIN_WHOLE_NUMBER = /^-?\d+$/;
const PLAIN_WORD = new RegExp(String.raw`^(?!${CURRENCY_WORD}\s)[A-Za-z](?![A-Z]?\$)`);
/** In Swiss and German prices a dash stands for no cents, not for a minus: `12.-` or `12,–`. */
const NO_CENTS = /[-–—](?<=\d[.,].)-?(?!\d)/;
const UNIT_SIGN = new RegExp(`%|${CURRENCY}|${CURRENCY_WORD}`, 'u');
const LONGEST_NUMBER = 400;

/** Thousands in threes, or in the Indian way: 12,34,567. */
const grouped = (marks: string) =>
  String.raw`[1-9]\d{0,2}([${marks}'’ \u00a0\u2009\u202f])(?:\d{3}\2)*\d{3}|[1-9]\d?(?:,\d\d)+,\d{3}`;
const DIGITS: Record<DecimalMark, RegExp> = {
  '.': new RegExp(String.raw`^(\d*|${grouped(',')})(?:\.(\d*))?$`),
  ',': new RegExp(String.raw`^(?!.*,.*,)(\d*|${grouped('.')})(?:,(\d+))?$`),
};

const BRACKETED = new RegExp(String.raw`^(?:${CURRENCY}\s*)?\((.*)\)%?$`, 'u');

/** Accountants write a negative amount in brackets: `($5)`, `$(5)` or `(5)%`. */
export function isBracketed(text: string): boolean {
  return text.includes(')') && BRACKETED.test(text);
}

/** Reads trimmed text as the number written: `82.6%` is 82.6. Null where it is no number at all. */
export function readingsOf(text: string): Readings | null {
  if (PLAIN_WHOLE_NUMBER.test(text)) return { '.': Number(text), ',': Number(text) };
  if (text.length > LONGEST_NUMBER || PLAIN_WORD.test(text)) return null;
  const bracketed = isBracketed(text);
  const bare = narrowed(bracketed ? text.replace(BRACKETED, '$1') : text);
  const parts = DRESSED_NUMBER.exec(bare.replace(NO_CENTS, '00'));
  if (!parts) return ACCOUNTING_ZERO.test(text) ? { '.': 0, ',': 0 } : null;
  const [, outerSign = '', innerSign = '', digits, exponentSign = '', exponent = '', lastSign] =
    parts;
  // Some accounting systems put the minus sign last.
  const signs = outerSign + innerSign + lastSign + (bracketed ? '-' : '');
  if (signs.length > 1) return null;

  const under = (mark: DecimalMark): number => {
    const match = DIGITS[mark].exec(digits);
    if (!match) return NaN;
    const [, spelt, , fraction = ''] = match;
    const whole = spelt.replace(/\D/g, '');
    if (exponent && whole !== spelt) return NaN;
    return Number(`${minus(signs)}${whole}.${fraction}e${minus(exponentSign)}${exponent || 0}`);
  };
  const readings = { '.': under('.'), ',': under(',') };
  return Number.isNaN(readings['.']) && Number.isNaN(readings[',']) ? null : readings;
}

/** The percent or currency sign of a number, or '' if it has none. */
export function unitSignOf(text: string): string {
  return text.endsWith('%') ? '%' : (UNIT_SIGN.exec(narrowed(text))?.[0].replace('.', '') ?? '');
}

/** East Asian keyboards type digits and signs in full width. */
export function narrowed(text: string): string {
  return text.replace(/[！-～]/g, (wide) => wide.normalize('NFKC'));
}

function minus(sign: string): string {
  return sign === '' || sign === '+' ? '' : '-';
}

export function isNumber(text: string): boolean {
  return readingsOf(text.trim()) !== null;
}

export function isInfinity(text: string): boolean {
  return /^[-+−]?(?:inf|infinity|∞|1\.#inf)$/i.test(text);
}
