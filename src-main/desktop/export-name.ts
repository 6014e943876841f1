import { parse } from 'node:path';
import type { ExportKind } from '../../src-shared/table/settings';

/** "iris.csv.gz" gives "iris-reduced-k2.csv". The suffix keeps it apart from the input's name. */
export function exportName(inputName: string, kind: ExportKind, k: number): string {
  return `${parse(inputName.replace(/\.gz$/i, '')).name}-${kind}-k${k}.csv`;
}
