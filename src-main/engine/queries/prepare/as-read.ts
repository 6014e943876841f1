import type { AsRead } from '#shared/diagnose/advice/adviser';
import { sampleRows } from '#shared/diagnose/scores/pick-points';
import { clamp } from '#shared/numeric/clamp';
import { pickValues } from '#shared/numeric/matrix';
import { feedAsRead } from '#shared/prepare/feed';
import type { Preparation } from '#shared/prepare/preparation';
import { likelyOrders, readDate } from '#shared/table/parse/read-date';
import { firstLabels } from '#engine/fit/first-labels';
import { gatherRows } from '#engine/queries/gather/gather-rows';
import { namesOf, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';

const MOST_ROWS = 1000;
const MOST_CELLS = 500_000;
const FEWEST_ROWS = 30;
const LABELS_TRIED = 5;

interface Advised {
  table: Table;
  /** The features, and the constants that steps see too. */
  columns: number[];
  labels: number[];
  preparation: Preparation;
}

/** It takes no fit, so `scree inspect` can give the window's advice. */
export async function asRead(
  { table, columns, labels, preparation }: Advised,
  work: Work,
): Promise<AsRead> {
  const features = columns.filter((column) => table.columns[column].content !== 'empty');
  const size = clamp(Math.floor(MOST_CELLS / features.length), FEWEST_ROWS, MOST_ROWS);
  const rows = sampleRows(table.rows, size);
  const feed = feedAsRead(features);
  const tried = labels.slice(0, LABELS_TRIED);
  const isTime = (texts: string[], at: number) =>
    new Set(texts).size === texts.length &&
    (table.columns[tried[at]].reason === 'date' ||
      texts.every((text) => likelyOrders([readDate(text)]).length > 0));
  return {
    preparation,
    names: namesOf(table, features),
    sample: await gatherRows({ table, feed }, rows, work),
    least: pickValues(table.profile.numbers.min, features),
    isInTime: firstLabels({ table, labels: tried }).some(isTime),
  };
}
