import type { Axis, Figure, PointSeries } from '#shared/charts/figure';
import { extent } from '#shared/charts/framing';
import { componentName } from '#shared/decompose/component-name';
import { say } from '#shared/messages/say';
import type { ModelSummary } from '#shared/protocol/apply';
import type { ScorePoints } from '#shared/protocol/questions/reduce';
import { scoresFigure } from './scores-figure';

/** More new rows than this would bury the training rows, which then lie on top. */
const MOST_ON_TOP = 2000;

type Axes = { x: number; y: number };
type Training = Pick<ModelSummary, 'trainingScores' | 'rows'>;

const componentsHeld = ({ trainingScores }: Training) => trainingScores[0]?.length ?? 0;
const hasScoresOn = (training: Training, { x, y }: Axes) =>
  Math.max(x, y) < componentsHeld(training);

/** New rows over the training scores that the model holds. */
export function appliedFigure(points: ScorePoints, axes: Axes, training: Training): Figure {
  const groups = { names: [say('apply.scores.new')], codes: new Int32Array(points.rows.length) };
  const figure = scoresFigure({ ...points, groups }, axes);
  if (!hasScoresOn(training, axes)) return figure;

  const { trainingScores: scores } = training;
  const isLone = axes.x === axes.y;
  const isCrowded = points.rows.length > MOST_ON_TOP;
  const heightAt = (at: number) =>
    figure.y.min + ((at + 0.5) / scores.length) * (figure.y.max - figure.y.min);
  const backdrop: PointSeries = {
    ...{ kind: 'points', name: say('apply.scores.training'), rows: [] },
    ...{
      colour: isCrowded ? 'ink' : 'muted',
      shape: 'ring',
      radius: scores.length > 200 ? 2.4 : 3.2,
      opacity: 0.5,
    },
    x: scores.map((row) => row[axes.x]),
    y: scores.map((row, at) => (isLone ? heightAt(at) : row[axes.y])),
  };
  const widened = (side: 'x' | 'y'): Axis => {
    const { min, max } = extent(points[side], backdrop[side]);
    return { ...figure[side], min, max };
  };
  return {
    ...figure,
    x: widened('x'),
    y: isLone ? figure.y : widened('y'),
    series: isCrowded ? [...figure.series, backdrop] : [backdrop, ...figure.series],
  };
}

/** What must be said of the training rows in that figure. */
export function trainingCaptions(axes: Axes, training: Training): string[] {
  if (!hasScoresOn(training, axes))
    return [say('apply.scores.beyond', { name: componentName(componentsHeld(training) - 1) })];
  const [count, total] = [training.trainingScores.length, training.rows];
  return [
    ...(count < total ? [say('apply.scores.sample', { count, total })] : []),
    ...(axes.x === axes.y ? [say('apply.scores.spread')] : []),
  ];
}
