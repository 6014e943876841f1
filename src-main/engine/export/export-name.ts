import { extname, parse } from 'node:path';
import type { TableName } from '#shared/output/result-tables';

/** What no file system takes in a name. */
const FORBIDDEN = /[<>:"/\\|?*\p{Cc}]/gu;

/** "iris.csv.gz" with "-reduced-k2.csv" gives "iris-reduced-k2.csv". */
export function exportName(inputName: string, ending: string): string {
  const stem = parse(inputName.replace(FORBIDDEN, '_').replace(/\.gz$/i, '')).name;
  return stem + ending.replace(FORBIDDEN, '_');
}

/** "out.csv" with "k2" gives "out-k2.csv". */
function withSuffix(path: string, suffix: string): string {
  const extension = extname(path);
  return `${path.slice(0, path.length - extension.length)}-${suffix}${extension}`;
}

/** "out.csv" gives "out-k2.csv", "out-k5.csv" and "out-summary.csv". */
export function choicePaths(path: string, ks: readonly number[]) {
  return {
    reduced: ks.map((k) => withSuffix(path, `k${k}`)),
    summary: withSuffix(path, 'summary'),
  };
}

/** "out.csv" gives "out-scores.csv" and so on. A table on its own gets the path as it is. */
export function tablePaths(path: string, tables: readonly TableName[]): string[] {
  if (tables.length === 1) return [path];
  return tables.map((name) => withSuffix(path, name));
}
