import { withSuffix } from './export-name';

/** "out.csv" gives "out-k2.csv", "out-k5.csv" and "out-summary.csv". */
export function choicePaths(path: string, ks: readonly number[]) {
  return {
    reduced: ks.map((k) => withSuffix(path, `k${k}`)),
    summary: withSuffix(path, 'summary'),
  };
}
