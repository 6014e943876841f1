import { titlesOf } from '#shared/decompose/component-name';
import { scoreProjection, type Model } from '#shared/decompose/model';
import { firstComponents } from '#shared/decompose/project';
import { relationOf, type LabelKind } from '#shared/diagnose/labels/association';
import { mergeSums, noSums } from '#shared/diagnose/labels/label-sums';
import { sampleRows } from '#shared/diagnose/scores/pick-points';
import { sharedCopy } from '#shared/numeric/matrix';
import type { Associations } from '#shared/protocol/questions/labels';
import type { Analysis } from '#engine/fit/analysis';
import { readingsOf } from '#engine/queries/gather/read-label';
import { labelCells, type LabelReading } from '#engine/runtime/blocks/label-cells';
import { overBlocks, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';

/** As many as a heat map has room for. */
const SHOWN = { labels: 24, components: 12 };
const ROWS_TRIED = 100;

/** A value in the midst of each label's own. */
function withOrigins({ blocks: [block] }: Table, labels: LabelReading[]) {
  return labelCells(block, labels, sampleRows(block.rows, ROWS_TRIED)).map((cells, at) => {
    const numbers = cells.filter((cell) => typeof cell === 'number').sort((a, b) => a - b);
    return { ...labels[at], origin: numbers.at(numbers.length >> 1) ?? 0 };
  });
}

/** Numbers that only tell rows apart measure nothing, unless the user says so by asking. */
function kindOf({ columns }: Table, label: LabelReading, isAsked: boolean): LabelKind {
  if (label.dating) return 'date';
  const namesRows = ['identifier', 'rowNumber', 'unnamed'].includes(columns[label.column].reason);
  return label.isNumeric && (isAsked || !namesRows) ? 'number' : 'classes';
}

/**
 * Relates the kept components to these columns, in one pass over the fitted rows. Without them, it
 * is the first components and the first labels.
 */
export async function associationsOf(
  { table, feed, labels: all }: Analysis,
  model: Model,
  work: Work,
  asked?: number[],
): Promise<Associations> {
  const columns = asked ?? all.slice(0, SHOWN.labels);
  const count = Math.min(model.basis.k, asked ? Infinity : SHOWN.components);
  const labels = withOrigins(table, readingsOf(table, columns));
  const { weights, ...rest } = scoreProjection(model, firstComponents(count), 'centred');
  const input = { feed, labels, projection: { ...rest, weights: sharedCopy(weights) } };
  const totals = labels.map(() => noSums(count));
  if (labels.length > 0)
    for await (const parts of overBlocks(table, work, 'measuring', 'labelSums', input))
      parts.forEach((part, at) => mergeSums(totals[at], part));

  const { explainedTail } = await import('#shared/numeric/distributions');
  const found: Associations = {
    ...titlesOf(model.basis),
    shares: model.basis.shares.slice(0, count),
    related: [],
    unfit: [],
    untried: asked ? 0 : all.length - columns.length,
    rows: model.pipeline.rows,
  };
  columns.forEach((column, at) => {
    const label = table.columns[column].name;
    const relation = relationOf(totals[at], kindOf(table, labels[at], !!asked));
    if (typeof relation === 'string') return void found.unfit.push({ label, reason: relation });
    const { r2, degrees, rows } = relation;
    const p = r2.map((share) => explainedTail(share, degrees, rows - degrees - 1));
    found.related.push({ ...relation, label, column, p });
  });
  return found;
}
