import { InvalidArgumentError, type Option } from 'commander';
import { say } from '#shared/messages/say';
import { readingSchema } from '#shared/protocol/reading';
import { BELOW_LIMIT, type ReadingOptions } from '#shared/table/settings';
import { decimalMark, delimiter, list, wholeNumber } from './flag-values';
import { flag, given } from './option';

export interface ReadingFlags extends Omit<ReadingOptions, 'missingMarkers'> {
  header?: boolean;
  na?: string[];
}

export const readingFlags = (): Option[] => [
  flag('--delimiter <mark>', 'flag.delimiter').argParser(delimiter),
  flag('--no-quotes', 'flag.noQuotes'),
  flag('--decimal <mark>', 'flag.decimal').argParser(decimalMark),
  flag('--encoding <name>', 'flag.encoding'),
  flag('--header-row <n>', 'flag.headerRow').argParser(wholeNumber(1)).conflicts('header'),
  flag('--no-header', 'flag.noHeader'),
  flag('--first-row <n>', 'flag.firstRow').argParser(wholeNumber(1)),
  flag('--last-row <n>', 'flag.lastRow').argParser(wholeNumber(1)).conflicts('footerRows'),
  flag('--footer-rows <n>', 'flag.footerRows').argParser(wholeNumber(0)),
  flag('--keep-repeated-headers', 'flag.keepRepeatedHeaders'),
  flag('--keep-empty-rows', 'flag.keepEmptyRows'),
  flag('--row-names', 'flag.rowNames'),
  flag('--no-row-names', 'flag.noRowNames'),
  flag('--sheet <name>', 'flag.sheet'),
  flag('--skip-hidden-rows', 'flag.skipHiddenRows'),
  flag('--na <list>', 'flag.na').argParser(list),
  flag('--read-as <list>', 'flag.readAs').argParser(wordsAsNumbers),
  flag('--below-limit <how>', 'flag.belowLimit').choices(BELOW_LIMIT),
  flag('--pivot <names,values>', 'flag.pivot').argParser(twoColumns),
  flag('--transpose', 'flag.transpose'),
  flag('--annotations <list>', 'flag.annotations').argParser((text, earlier?: string[]) =>
    list(text, earlier).filter(Boolean),
  ),
  flag('--join <file>', 'flag.join'),
  flag('--on <key>', 'flag.on'),
];

export const readingOf = (flags: ReadingFlags): ReadingOptions => ({
  ...given(
    flags,
    ...(Object.keys(readingSchema.entries) as (keyof ReadingFlags & keyof ReadingOptions)[]),
  ),
  ...(flags.header === false && { headerRow: 0 }),
  ...(flags.na && { missingMarkers: flags.na }),
});

function twoColumns(text: string): string[] {
  const names = list(text);
  if (names.length === 2) return names;
  throw new InvalidArgumentError(say('cli.needsTwoColumns'));
}

/** `WORD=NUMBER,…`. The last sign parts the two, so a word may hold one. */
function wordsAsNumbers(text: string, earlier: [string, number][] = []): [string, number][] {
  const pairs = list(text).map((pair): [string, number] => {
    const [, word = '', number = ''] = /^(.*)=(.*\S.*)$/s.exec(pair) ?? [];
    if (word.trim() && Number.isFinite(Number(number))) return [word.trim(), Number(number)];
    throw new InvalidArgumentError(say('cli.needsWords', { pair }));
  });
  return [...earlier, ...pairs];
}
