import { areCodes } from '#shared/table/columns/groups';
import { addScores, noScores, type LabelSums, type ScoreSums } from './label-sums';

export type LabelKind = 'classes' | 'number' | 'date';
export type Unfit = 'empty' | 'constant' | 'identifier' | 'manyClasses' | 'fewRows';

/** How much of each component's variance a label accounts for, among the rows that have it. */
export interface Relation {
  kind: LabelKind;
  rows: number;
  /** One less than the classes, or 1 for a line. */
  degrees: number;
  r2: number[];
}

/** Below this share of its raw squares, what is left about the mean is rounding. */
const ROUNDING = 1e-12;

function sharesOf({ rows, scores, squares }: ScoreSums, explained: (j: number) => number) {
  return Array.from(squares, (raw, j) => {
    const total = raw - scores[j] ** 2 / rows;
    return total > ROUNDING * raw ? Math.min(explained(j) / total, 1) : 0;
  });
}

function betweenClasses(classes: ScoreSums[]): Relation {
  const all = classes.reduce(addScores, noScores(classes[0].scores.length));
  const between = (j: number) =>
    classes.reduce(
      (sum, { rows, scores }) => sum + rows * (scores[j] / rows - all.scores[j] / all.rows) ** 2,
      0,
    );
  const r2 = sharesOf(all, between);
  return { kind: 'classes', rows: all.rows, degrees: classes.length - 1, r2 };
}

function alongLine(line: LabelSums['line'], kind: LabelKind): Relation | Unfit {
  const { rows, x, xSquares, scores, products } = line;
  const spread = xSquares - x ** 2 / rows;
  if (rows < 3) return 'fewRows';
  if (spread <= ROUNDING * xSquares) return 'constant';
  const r2 = sharesOf(line, (j) => (products[j] - (x * scores[j]) / rows) ** 2 / spread);
  return { kind, rows, degrees: 1, r2 };
}

/** `written` is what the cells look like. A few whole numbers that repeat are classes. */
export function relationOf({ classes, line }: LabelSums, written: LabelKind): Relation | Unfit {
  if (!classes) return written === 'classes' ? 'manyClasses' : alongLine(line, written);
  const sums = [...classes.values()];
  if (sums.length < 2) return sums.length === 0 ? 'empty' : 'constant';
  // A row that is a class by itself is explained whatever its score.
  const lone = sums.filter(({ rows }) => rows === 1).length;
  const groupsRows = 2 * lone <= sums.reduce((sum, { rows }) => sum + rows, 0);
  if (written === 'classes') return groupsRows ? betweenClasses(sums) : 'identifier';
  const numbers = [...classes.keys()].filter((value) => typeof value === 'number');
  const isCoded = written === 'number' && groupsRows && areCodes(numbers);
  return isCoded ? betweenClasses(sums) : alongLine(line, written);
}
