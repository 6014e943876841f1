import { formatNumber } from '#shared/charts/format';
import { isByRow, type DistancesOptions } from '#shared/charts/rows/distances-figure';
import { say } from '#shared/messages/say';
import type { Outliers } from '#shared/protocol/questions/rows';

/** A row's T² and Q, for its tooltip. Only the row in `focus` may be missing from those drawn. */
export function distanceFacts(
  outliers: Outliers,
  row: number,
  focus?: DistancesOptions['focus'],
): [name: string, value: string][] {
  const at = outliers.rows.indexOf(row);
  return (isByRow(outliers) ? (['t2'] as const) : (['t2', 'q'] as const)).map((name) => [
    say(`outliers.column.${name}`),
    formatNumber(at < 0 && focus ? focus[name] : outliers[name][at]),
  ]);
}
