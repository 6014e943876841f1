import { Option } from 'commander';
import {
  DEFAULT_CONFIDENCE,
  ROTATIONS,
  SCORE_KINDS,
  type Rotation,
  type ScoreKind,
} from '#shared/decompose/settings';
import type { MessageKey } from '#shared/messages/say';
import { DEFAULT_SEED, LARGEST_SEED } from '#shared/numeric/random';
import { CSV_STYLES, type CsvStyle } from '#shared/table/settings';
import { DEFAULT_DIGITS } from '#shared/table/write/write-csv';
import { aimFlags, type AimFlags } from './aim-flags';
import { confidence, holdout, list, share, tableList, wholeNumber } from './flag-values';
import { namingFlags, type NamingFlags } from './naming-flags';
import { choice, flag } from './option';
import { pipelineFlags, type PipelineFlags } from './pipeline-flags';
import { columnFlags, cutOffFlag, type PublishFlags } from './publish-flags';
import { readingFlags, type ReadingFlags } from './reading-flags';
import type { ColumnFlags, RoleFlags } from './role-flags';

/** Only what was typed is there, so that a project's own settings hold for the rest. */
export interface TableFlags extends ReadingFlags, RoleFlags {
  json?: boolean;
  threads?: number;
}

export interface PreparationFlags extends TableFlags, PipelineFlags, ColumnFlags {
  seed?: number;
}

export interface FitFlags extends PreparationFlags, AimFlags, NamingFlags, PublishFlags {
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
  Pick<FitFlags, 'diagnostics' | 'confidence' | 'composite' | 'keepFeatures'> & {
    rebuild?: boolean;
  };

const tableFlags = (): Option[] => [
  flag('--features <list>', 'flag.features').argParser(list),
  flag('--exclude <list>', 'flag.exclude').argParser(list),
  flag('--ignore <list>', 'flag.ignore').argParser(list),
  ...readingFlags(),
  ...runFlags(),
];

const runFlags = (): Option[] => [
  flag('--json', 'flag.json'),
  flag('--threads <n>', 'flag.threads').argParser(wholeNumber(1, 64)),
];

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
  ...pipelineFlags(),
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
  ...namingFlags(),
];

const modelFlags = (help?: MessageKey) => [
  ...scoreFlags(help),
  flag('--model <file>', 'flag.model'),
];

/** In the order of the help. */
export const FLAGS_BY_COMMAND = {
  inspect: tableFlags,
  fit: () => [
    ...modelFlags('flag.scores.fit'),
    flag('--composite', 'flag.composite.fit'),
    flag('--against <list>', 'flag.against').argParser(list),
    ...aimFlags(),
    ...fitFlags('flag.diagnostics.fit'),
  ],
  reduce: () => [
    ...outputFlags(),
    ...columnFlags(),
    ...modelFlags(),
    ...aimFlags('flag.k.reduce'),
    ...fitFlags(),
  ],
  reconstruct: () => [...outputFlags(), ...aimFlags(), ...fitFlags()],
  export: () => [
    ...outputFlags('flag.output.export'),
    flag('--tables <list>', 'flag.tables').argParser(tableList),
    cutOffFlag(),
    ...columnFlags(),
    ...scoreFlags(),
    ...aimFlags(),
    ...fitFlags(),
  ],
  compare: () => [...aimFlags('flag.k.compare'), ...preparationFlags(), ...tableFlags()],
  apply: () => [
    ...outputFlags(),
    flag('--rebuild', 'flag.rebuild').conflicts(['composite', 'keepFeatures']),
    ...columnFlags(),
    ...diagnosticsFlags(),
    ...readingFlags(),
    ...runFlags(),
  ],
  report: () => [
    outputFlag('flag.output.report'),
    cutOffFlag(),
    ...columnFlags(),
    ...modelFlags(),
    ...aimFlags('flag.k.report'),
    ...fitFlags('flag.diagnostics.report'),
  ],
};

export type CommandName = keyof typeof FLAGS_BY_COMMAND;
