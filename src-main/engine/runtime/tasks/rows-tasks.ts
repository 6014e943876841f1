import { momentsOf } from '#shared/decompose/moments';
import { project, type Projection } from '#shared/decompose/project';
import { labelSums } from '#shared/diagnose/labels/label-sums';
import {
  distancesOf,
  type Diagnosis,
  type OutlierLimits,
} from '#shared/diagnose/outliers/distances';
import { judge, packed, worstAmong } from '#shared/diagnose/outliers/outliers';
import { pickPoints, type PointRequest } from '#shared/diagnose/scores/pick-points';
import { insideTest, type Outline } from '#shared/numeric/outline';
import { usedPositions } from '#shared/prepare/feed';
import { ROW_USE } from '#shared/prepare/row-use';
import { groupName } from '#shared/table/columns/groups';
import { blockTexts, blockValues, type Block } from '#engine/runtime/blocks/block';
import { labelCells, type LabelReading } from '#engine/runtime/blocks/label-cells';
import { allRows, usesIn, type Fed } from './fed';

/** What gives each row its two coordinates: a pair of scores, or T² and Q. */
export type Placing = { projection: Projection } | { diagnosis: Diagnosis };

type Groups = { column: number; names: string[] } | null;

export const rowsTasks = {
  judgeRows(input: Fed & { diagnosis: Diagnosis; limits: OutlierLimits; request: PointRequest }) {
    const { block, diagnosis, limits, request } = input;
    const distances = distancesOf(allRows(input), diagnosis);
    const { tallies, outliers } = judge(distances, block.firstRow, usesIn(input), limits);
    const points = pickPoints(distances, request);
    return { tallies, worst: worstAmong(outliers), flagged: packed(outliers), points };
  },

  rowsInside(input: Fed & Placing & { outline: Outline; byRow: boolean }) {
    const { rows, values } =
      'projection' in input
        ? project(allRows(input), input.projection)
        : distancesOf(allRows(input), input.diagnosis);
    const isInside = insideTest(input.outline);
    const found: number[] = [];
    for (let at = 0, row = input.block.firstRow; at < rows; at++, row++)
      if (isInside(values[2 * at], input.byRow ? row + 1 : values[2 * at + 1])) found.push(row);
    return Float64Array.from(found);
  },

  labelCells: ({ block, label, rows }: { block: Block; label: LabelReading; rows: number[] }) =>
    labelCells(block, [label], rows)[0],

  /** Over the fitted rows. */
  labelSums(
    input: Fed & { projection: Projection; labels: (LabelReading & { origin: number })[] },
  ) {
    const { block, feed, labels } = input;
    const rows = [...usedPositions(blockValues(block), feed, block, ROW_USE.fitted)];
    const cells = labelCells(block, labels, rows);
    const scores = project(allRows(input, rows), input.projection);
    return labels.map(({ origin }, at) => labelSums(cells[at], scores, origin));
  },

  /** The moments of two scores over each group's fitted rows. */
  groupMoments(input: Fed & { projection: Projection; groups: Groups }) {
    const { block, groups } = input;
    const { values } = project(allRows(input), input.projection);
    const [texts] = blockTexts(block, groups ? [groups.column] : []);
    const uses = usesIn(input);
    const members = Array.from({ length: groups?.names.length ?? 1 }, (): number[] => []);
    for (let row = 0; row < block.rows; row++) {
      if (Number.isNaN(values[2 * row]) || (uses && uses[row] !== ROW_USE.fitted)) continue;
      const group = groups ? groups.names.indexOf(groupName(texts[row] ?? '')) : 0;
      if (group >= 0) members[group].push(values[2 * row], values[2 * row + 1]);
    }
    return members.map((scores) =>
      momentsOf([{ rows: scores.length / 2, columns: 2, values: Float64Array.from(scores) }], 2),
    );
  },
};
