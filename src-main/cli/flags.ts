import { Option } from 'commander';
import { say, type MessageKey } from '../../src-shared/messages/say';
import {
  DIVISORS,
  MISSING_POLICIES,
  SCALINGS,
  SCORE_KINDS,
  type Preparation,
  type ScoreKind,
} from '../../src-shared/pca/settings';
import { CSV_STYLES, type CsvStyle, type ReadingOptions } from '../../src-shared/table/settings';
import { DEFAULT_DIGITS } from '../../src-shared/table/write-csv';
import { decimalMark, delimiter, list, share, wholeNumber } from './flag-values';

export interface TableFlags extends Omit<ReadingOptions, 'missingMarkers'> {
  header: boolean;
  na?: string[];
  features?: string[];
  exclude?: string[];
  ignore?: string[];
  json?: boolean;
  threads?: number;
}

export interface FitFlags extends TableFlags, Preparation {
  k?: number;
  variance?: number;
}

export interface ExportFlags extends FitFlags {
  output: string;
  scores?: ScoreKind;
  digits: number;
  rawText?: boolean;
  csvStyle: CsvStyle;
}

const flag = (usage: string, help: MessageKey) => new Option(usage, say(help));

/** The first choice is the default. */
const choice = (usage: string, help: MessageKey, choices: readonly string[]) =>
  flag(usage, help).choices(choices).default(choices[0]);

export const tableFlags = (): Option[] => [
  flag('--features <list>', 'flag.features').argParser(list),
  flag('--exclude <list>', 'flag.exclude').argParser(list),
  flag('--ignore <list>', 'flag.ignore').argParser(list),
  flag('--delimiter <mark>', 'flag.delimiter').argParser(delimiter),
  flag('--decimal <mark>', 'flag.decimal').argParser(decimalMark),
  flag('--encoding <name>', 'flag.encoding'),
  flag('--header-row <n>', 'flag.headerRow').argParser(wholeNumber(1)).conflicts('header'),
  flag('--no-header', 'flag.noHeader'),
  flag('--footer-rows <n>', 'flag.footerRows').argParser(wholeNumber(0)),
  flag('--sheet <name>', 'flag.sheet'),
  flag('--transpose', 'flag.transpose'),
  flag('--na <list>', 'flag.na').argParser(list),
  flag('--json', 'flag.json'),
  flag('--threads <n>', 'flag.threads').argParser(wholeNumber(1, 64)),
];

export const fitFlags = (): Option[] => [
  flag('-k <n>', 'flag.k').argParser(wholeNumber(1)).conflicts('variance'),
  flag('--variance <share>', 'flag.variance').argParser(share),
  choice('--scale <how>', 'flag.scale', SCALINGS),
  choice('--divisor <d>', 'flag.divisor', DIVISORS),
  choice('--missing <how>', 'flag.missing', MISSING_POLICIES),
  flag('--log', 'flag.log').default(false),
];

export const outputFlags = (): Option[] => [
  flag('-o, --output <file>', 'flag.output').makeOptionMandatory(),
  flag('--digits <n>', 'flag.digits').argParser(wholeNumber(1, 17)).default(DEFAULT_DIGITS),
  choice('--csv-style <style>', 'flag.csvStyle', CSV_STYLES),
  flag('--raw-text', 'flag.rawText'),
];

export const scoresFlag = (): Option => choice('--scores <kind>', 'flag.scores', SCORE_KINDS);

export function readingOptionsOf(flags: TableFlags): ReadingOptions {
  const { delimiter, decimal, encoding, footerRows, sheet, transpose } = flags;
  const headerRow = flags.header ? flags.headerRow : 0;
  return {
    delimiter,
    decimal,
    encoding,
    headerRow,
    footerRows,
    sheet,
    transpose,
    missingMarkers: flags.na,
  };
}
