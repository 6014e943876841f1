// Which solver a table gets.
import { ProblemError } from '#shared/messages/problem';
import { LIMITS } from '#shared/table/limits';
import type { KChoice } from './settings';

export type Route = 'tall' | 'wide' | 'leading';

/** Costs count operations at the speed of cross-products. Two cores do this many in a second. */
const QUICK = 3e10;
/** The eigenproblem's 4/3·side³ operations run on one thread, and wait for memory. */
const EIGEN_COST = 8;
/** A product with one vector takes 4 operations a cell, and as long again to fetch the cell. */
const VECTOR_COST = 8;
const VECTORS = { atFirst: 100, perComponent: 6 };

export const hasWholeSpectrum = (rows: number, features: number): boolean =>
  Math.min(rows, features) <= LIMITS.smallerSide;

/** How many leading components are found sooner than the whole spectrum. */
export function mostLeading(rows: number, features: number): number {
  if (!hasWholeSpectrum(rows, features)) return LIMITS.leadingComponents;
  const [cells, side] = [rows * features, Math.min(rows, features)];
  const whole = cells * side + EIGEN_COST * side ** 3;
  if (whole < QUICK || cells > LIMITS.cellsHeldWhole) return 0;
  const count = (whole / (VECTOR_COST * cells) - VECTORS.atFirst) / VECTORS.perComponent;
  return Math.max(Math.floor(count), 0);
}

/** `leading` is given where those components are all that is needed. */
export function chooseRoute(rows: number, features: number, leading?: KChoice): Route {
  const isWhole = hasWholeSpectrum(rows, features);
  if (!isWhole && !leading)
    throw new ProblemError('bothSidesTooLarge', { rows, features, limit: LIMITS.smallerSide });
  const fewest = !leading
    ? Infinity
    : 'k' in leading
      ? leading.k
      : leading.variance < 1
        ? 1
        : Infinity;
  // Otherwise the eigenproblem is set on the shorter side of the table.
  const shorter = features <= rows ? 'tall' : 'wide';
  const route = !isWhole || fewest <= mostLeading(rows, features) ? 'leading' : shorter;
  if (route !== 'tall' && rows * features > LIMITS.cellsHeldWhole)
    throw new ProblemError('tooManyCells', { limit: LIMITS.cellsHeldWhole });
  return route;
}

const FIRST_LOOKS = [10, 50];

/** How many components the window shows in turn while it waits for the rest, where those take long. */
export const firstLooks = (rows: number, features: number): number[] =>
  FIRST_LOOKS.filter((k) => mostLeading(rows, features) >= 10 * k);
