import { extname } from 'node:path';
import type { TableName } from '../../../src-shared/pca/result-tables';

/** "out.csv" gives "out-scores.csv" and so on. A table on its own gets the path as it is. */
export function tablePaths(path: string, tables: readonly TableName[]): string[] {
  if (tables.length === 1) return [path];
  const extension = extname(path);
  const stem = path.slice(0, path.length - extension.length);
  return tables.map((name) => `${stem}-${name}${extension}`);
}
