import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { ROOT } from '../../scripts/lib/paths.mjs';

/** Real files that are no part of the project. Tests of them are skipped where they are absent. */
export const SHARED_DATA = join(ROOT, '../shared/data');
export const hasSharedData = existsSync(SHARED_DATA);

export const PEOPLE = `name,height,mass,age
Ann,1.62,58.5,31
Bo,1.85,90.2,45
Cy,1.74,,28
Di,1.58,52.3,62
Ed,1.91,84.9,39
Flo,1.69,71.4,53
`;

/** A label `name` that holds r1, r2…, then features f1, f2… of seeded noise. */
export function noiseTable(rows: number, features: number): string {
  const random = xoroshiro128plus(1);
  const line = (first: string, cell: (column: number) => string | number) =>
    `${first},${Array.from({ length: features }, (_, column) => cell(column)).join()}\n`;
  const body = Array.from({ length: rows }, (_, row) =>
    line(`r${row + 1}`, () => uniformInt(random, 0, 999) / 10),
  );
  return line('name', (column) => `f${column + 1}`) + body.join('');
}
