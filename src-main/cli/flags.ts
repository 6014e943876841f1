import { Option } from 'commander';
import {
  DEFAULT_CONFIDENCE,
  ROTATIONS,
  SCORE_KINDS,
  type Rotation,
  type ScoreKind,
} from '#shared/decompose/settings';
import { say, type MessageKey } from '#shared/messages/say';
import { DEFAULT_SEED, LARGEST_SEED } from '#shared/numeric/random';
import {
  DIVISORS,
  MISSING_POLICIES,
  SCALINGS,
  type Preparation,
} from '#shared/prepare/preparation';
import type { Holdout } from '#shared/prepare/row-use';
import type { StepChoice } from '#shared/prepare/step-choice';
import { CSV_STYLES, type CsvStyle, type ReadingOptions } from '#shared/table/settings';
import { DEFAULT_DIGITS } from '#shared/table/write/write-csv';
import {
  confidence,
  counts,
  decimalMark,
  delimiter,
  holdout,
  list,
  share,
  step,
  stepUsages,
  tableList,
  wholeNumber,
} from './flag-values';

/** Only what was typed is there, so that a project's own settings hold for the rest. */
export interface TableFlags extends Omit<ReadingOptions, 'missingMarkers'> {
  header?: boolean;
  na?: string[];
  features?: string[];
  exclude?: string[];
  ignore?: string[];
  json?: boolean;
  threads?: number;
}

export interface PreparationFlags extends TableFlags, Partial<Omit<Preparation, 'steps'>> {
  log?: boolean;
  step?: StepChoice[];
  holdout?: Holdout<string>;
  seed?: number;
}

export interface FitFlags extends PreparationFlags {
  /** Only `reduce`, `compare` and `report` take more than one. */
  k?: number[];
  variance?: number;
  scores?: ScoreKind;
  rotate?: Rotation;
  diagnostics?: boolean;
  confidence?: number;
  model?: string;
}

export interface OutputFlags {
  output: string;
  digits?: number;
  rawText?: boolean;
  csvStyle?: CsvStyle;
  json?: boolean;
}

export type ExportFlags = FitFlags & OutputFlags;

export type ApplyFlags = TableFlags &
  OutputFlags &
  Pick<FitFlags, 'diagnostics' | 'confidence'> & { rebuild?: boolean };

const flag = (usage: string, help: MessageKey) => new Option(usage, say(help));

/** The first choice is the default. */
const choice = (usage: string, help: MessageKey, choices: readonly string[]) =>
  flag(usage, help).choices(choices).default(choices[0]);

const tableFlags = (): Option[] => [
  flag('--features <list>', 'flag.features').argParser(list),
  flag('--exclude <list>', 'flag.exclude').argParser(list),
  flag('--ignore <list>', 'flag.ignore').argParser(list),
  ...readingFlags(),
];

const readingFlags = (): Option[] => [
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

const kFlag = (): Option => flag('-k <n>', 'flag.k').argParser((text) => [wholeNumber(1)(text)]);

const ksFlag = (help: MessageKey): Option => flag('-k <list>', help).argParser(counts);

const diagnosticsFlags = (help: MessageKey = 'flag.diagnostics'): Option[] => [
  flag('--diagnostics', help),
  flag('--confidence <share>', 'flag.confidence').argParser(confidence).default(DEFAULT_CONFIDENCE),
];

/** They follow a flag for k. */
const fitFlags = (diagnosticsHelp?: MessageKey): Option[] => [
  flag('--variance <share>', 'flag.variance').argParser(share).conflicts('k'),
  ...diagnosticsFlags(diagnosticsHelp),
  ...preparationFlags(),
  ...tableFlags(),
];

const preparationFlags = (): Option[] => [
  choice('--scale <how>', 'flag.scale', SCALINGS),
  choice('--divisor <d>', 'flag.divisor', DIVISORS),
  choice('--missing <how>', 'flag.missing', MISSING_POLICIES),
  flag('--log', 'flag.log'),
  new Option('--step <step>', `${say('flag.step')} ${stepUsages()}`).argParser(step),
  flag('--holdout <rows>', 'flag.holdout').argParser(holdout),
  flag('--seed <n>', 'flag.seed').argParser(wholeNumber(0, LARGEST_SEED)).default(DEFAULT_SEED),
];

const outputFlag = (help: MessageKey) => flag('-o, --output <file>', help).makeOptionMandatory();

const outputFlags = (help: MessageKey = 'flag.output'): Option[] => [
  outputFlag(help),
  flag('--digits <n>', 'flag.digits').argParser(wholeNumber(1, 17)).default(DEFAULT_DIGITS),
  choice('--csv-style <style>', 'flag.csvStyle', CSV_STYLES),
  flag('--raw-text', 'flag.rawText'),
];

const scoreFlags = (help: MessageKey = 'flag.scores'): Option[] => [
  choice('--scores <kind>', help, SCORE_KINDS),
  choice('--rotate <how>', 'flag.rotate', ROTATIONS),
];

const modelFlags = (help?: MessageKey) => [
  ...scoreFlags(help),
  flag('--model <file>', 'flag.model'),
];

/** In the order of the help. */
export const FLAGS_BY_COMMAND = {
  inspect: tableFlags,
  fit: () => [...modelFlags('flag.scores.fit'), kFlag(), ...fitFlags('flag.diagnostics.fit')],
  reduce: () => [...outputFlags(), ...modelFlags(), ksFlag('flag.k.reduce'), ...fitFlags()],
  reconstruct: () => [...outputFlags(), kFlag(), ...fitFlags()],
  export: () => [
    ...outputFlags('flag.output.export'),
    flag('--tables <list>', 'flag.tables').argParser(tableList),
    ...scoreFlags(),
    kFlag(),
    ...fitFlags(),
  ],
  compare: () => [ksFlag('flag.k.compare'), ...preparationFlags(), ...tableFlags()],
  apply: () => [
    ...outputFlags(),
    flag('--rebuild', 'flag.rebuild'),
    ...diagnosticsFlags(),
    ...readingFlags(),
  ],
  report: () => [
    outputFlag('flag.output.report'),
    ...modelFlags(),
    ksFlag('flag.k.report'),
    ...fitFlags('flag.diagnostics.report'),
  ],
};

export type CommandName = keyof typeof FLAGS_BY_COMMAND;
