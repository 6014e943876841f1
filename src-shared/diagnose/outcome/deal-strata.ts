import { FOLDS } from '#shared/diagnose/rules/folds';
import { seededRandom } from '#shared/numeric/random';

/**
 * The fold of each row. Each stratum is spread over the folds as evenly as it can be, while rows
 * that name the same group stay together. A row that names none is a group of its own.
 */
export function dealStrata(strata: number[], groups: string[] | null, seed: number): Uint8Array {
  const random = seededRandom(seed);
  const units = new Map<string | number, { rows: number[]; stratum: number; lot: number }>();
  strata.forEach((stratum, row) => {
    const key = groups?.[row] ? groups[row] : row;
    const unit = units.get(key) ?? { rows: [], stratum, lot: random() };
    units.set(key, unit);
    unit.rows.push(row);
  });
  const inTurn = [...units.values()].sort(
    (a, b) => b.rows.length - a.rows.length || a.stratum - b.stratum || a.lot - b.lot,
  );

  const folds = new Uint8Array(strata.length);
  const sizes = new Int32Array(FOLDS);
  const sizesByStratum = new Map(Array.from(new Set(strata), (each) => [each, sizes.slice()]));
  for (const { rows, stratum } of inTurn) {
    const own = sizesByStratum.get(stratum) ?? sizes;
    let least = 0;
    for (let fold = 1; fold < FOLDS; fold++)
      if ((own[fold] - own[least] || sizes[fold] - sizes[least]) < 0) least = fold;
    for (const row of rows) folds[row] = least;
    own[least] += rows.length;
    sizes[least] += rows.length;
  }
  return folds;
}
