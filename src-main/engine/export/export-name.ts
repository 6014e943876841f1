import { extname, parse } from 'node:path';

/** What no file system takes in a name. */
const FORBIDDEN = /[<>:"/\\|?*\p{Cc}]/gu;

/** "iris.csv.gz" with "-reduced-k2.csv" gives "iris-reduced-k2.csv". */
export function exportName(inputName: string, ending: string): string {
  const stem = parse(inputName.replace(FORBIDDEN, '_').replace(/\.gz$/i, '')).name;
  return stem + ending.replace(FORBIDDEN, '_');
}

/** "out.csv" with "k2" gives "out-k2.csv". */
export function withSuffix(path: string, suffix: string): string {
  const extension = extname(path);
  return `${path.slice(0, path.length - extension.length)}-${suffix}${extension}`;
}
