import { PROJECT_EXTENSION } from './project';

/** The kinds of file that Scree writes, and the extensions that suit each. The first is the usual. */
export const EXTENSIONS = {
  csv: ['csv', 'txt', 'dat', 'data'],
  xlsx: ['xlsx'],
  parquet: ['parquet'],
  png: ['png'],
  svg: ['svg'],
  html: ['html', 'htm'],
  pdf: ['pdf'],
  model: ['json'],
  project: [PROJECT_EXTENSION],
} as const;
export type FileKind = keyof typeof EXTENSIONS;

/** These promise a format. Any other ending, as in "run.2", is just a part of the name. */
const OF_FORMATS = [
  ...Object.values(EXTENSIONS).flat(),
  ...'tsv tab gz zip xls xlsm xlsb ods sav dta rds jpg jpeg gif tif tiff eps doc docx'.split(' '),
];

const endingIn = (path: string, extensions: readonly string[]) =>
  extensions.find((extension) => path.toLowerCase().endsWith(`.${extension}`));

export const isNamedAs = (path: string, kind: FileKind): boolean =>
  endingIn(path, EXTENSIONS[kind]) !== undefined;

/** Whether the name promises another format than this kind. */
export const isMisnamed = (path: string, kind: FileKind): boolean =>
  !isNamedAs(path, kind) && endingIn(path, OF_FORMATS) !== undefined;

/** For a workbook, "x.csv" and "x" give "x.xlsx", and "run.2" gives "run.2.xlsx". */
export function namedAs(path: string, kind: FileKind): string {
  if (isNamedAs(path, kind)) return path;
  const other = endingIn(path, OF_FORMATS);
  return other
    ? namedAs(path.slice(0, -other.length - 1), kind)
    : `${path.replace(/\.$/, '')}.${EXTENSIONS[kind][0]}`;
}

/** What the tables that Scree opens are usually called. Their first bytes tell their form. */
export const TABLE_EXTENSIONS = [
  ...['csv', 'tsv', 'tab', 'txt', 'data', 'dat', 'xlsx', 'xlsm', 'xls', 'ods', 'parquet'],
  ...['sav', 'zsav', 'dta', 'npy', 'npz', 'arff', 'gz', 'zip'],
];
