// What relates a label to the scores, as sums that add up over blocks.
import { addInto, type Matrix } from '#shared/numeric/matrix';

/** With more, a label names rows and does not group them. */
const MOST_CLASSES = 1000;

/** Over some rows: how many, and for each component the sum of its scores and of their squares. */
export interface ScoreSums {
  rows: number;
  scores: Float64Array;
  squares: Float64Array;
}

export interface LabelSums {
  /** By the label's value. Null once there are too many. */
  classes: Map<string | number, ScoreSums> | null;
  /** Over the rows where it is a number or a date x: Σx, Σx² and Σx·score. */
  line: ScoreSums & { x: number; xSquares: number; products: Float64Array };
}

export const noScores = (k: number): ScoreSums => ({
  rows: 0,
  scores: new Float64Array(k),
  squares: new Float64Array(k),
});

export const noSums = (k: number): LabelSums => ({
  classes: new Map(),
  line: { ...noScores(k), x: 0, xSquares: 0, products: new Float64Array(k) },
});

function addRow(sums: ScoreSums, { columns, values }: Matrix, row: number): void {
  sums.rows++;
  for (let j = 0; j < columns; j++) {
    const score = values[row * columns + j];
    sums.scores[j] += score;
    sums.squares[j] += score * score;
  }
}

export function addScores(total: ScoreSums, part: ScoreSums): ScoreSums {
  total.rows += part.rows;
  addInto(total.scores, part.scores);
  addInto(total.squares, part.squares);
  return total;
}

function classIn(sums: LabelSums, value: string | number): ScoreSums | undefined {
  if (sums.classes?.has(value) === false)
    sums.classes.set(value, noScores(sums.line.scores.length));
  if (sums.classes && sums.classes.size > MOST_CLASSES) sums.classes = null;
  return sums.classes?.get(value);
}

/**
 * `cells` has a label's value in each row, or null to pass the row over. The scores are centred and
 * `origin` is one of the values, so that taking the means out of the sums costs no digits.
 */
export function labelSums(cells: (string | number | null)[], scores: Matrix, origin: number) {
  const k = scores.columns;
  const sums = noSums(k);
  const { line } = sums;
  cells.forEach((cell, row) => {
    if (cell === null) return;
    const ofClass = classIn(sums, cell);
    if (ofClass) addRow(ofClass, scores, row);
    if (typeof cell === 'string') return;
    const x = cell - origin;
    addRow(line, scores, row);
    line.x += x;
    line.xSquares += x * x;
    for (let j = 0; j < k; j++) line.products[j] += x * scores.values[row * k + j];
  });
  return sums;
}

export function mergeSums(total: LabelSums, { classes, line }: LabelSums): void {
  addScores(total.line, line);
  total.line.x += line.x;
  total.line.xSquares += line.xSquares;
  addInto(total.line.products, line.products);
  if (!classes) total.classes = null;
  for (const [value, part] of classes ?? []) {
    const ofClass = classIn(total, value);
    if (ofClass) addScores(ofClass, part);
  }
}
