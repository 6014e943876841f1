import { formatNumber } from '#shared/charts/format';
import { FLAG_NAMES } from '#shared/diagnose/output/extra-names';
import { say } from '#shared/messages/say';
import type { Cell } from '#renderer/ui/grid/cell';

/** A cell of a table that will be exported. `extra` names its column, if that follows the scores. */
export function resultCell(
  value: string | number | null | undefined,
  extra = '',
): Cell | undefined {
  if (value === null)
    return { text: say('reduce.gap'), title: say('reduce.noScores'), look: 'missing' };
  if (value === undefined) return undefined;
  return typeof value === 'number' && !FLAG_NAMES.includes(extra)
    ? { text: formatNumber(value), title: String(value) }
    : { text: String(value) };
}
