import type { TableName } from '#shared/diagnose/output/result-tables';
import { withSuffix } from '#engine/export/export-name';

/** "out.csv" gives "out-scores.csv" and so on. A table on its own gets the path as it is. */
export function tablePaths(path: string, tables: readonly TableName[]): string[] {
  if (tables.length === 1) return [path];
  return tables.map((name) => withSuffix(path, name));
}
