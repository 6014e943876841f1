import { extname } from 'node:path';

/** "out.csv" gives "out-k2.csv", "out-k5.csv" and "out-summary.csv". */
export function choicePaths(path: string, ks: readonly number[]) {
  const extension = extname(path);
  const withSuffix = (suffix: string) =>
    `${path.slice(0, path.length - extension.length)}-${suffix}${extension}`;
  return { reduced: ks.map((k) => withSuffix(`k${k}`)), summary: withSuffix('summary') };
}
