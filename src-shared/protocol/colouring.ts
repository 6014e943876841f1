import type { ColumnSummary } from '#shared/table/column';
import type { AnalysisSummary } from './parts/replies';
import type { Setup } from './setup';

/** Column indexes: `colourBy` parts the rows into groups, and `shadeBy` gives each a number. */
export interface Colouring {
  colourBy: number | null;
  shadeBy: number | null;
}

/** A choice whose column cannot serve goes back to the guess. */
export function colouringOf(
  colour: Setup['colour'],
  columns: Pick<ColumnSummary, 'name' | 'content'>[],
  { labels, groupLabel, timeLabels }: Pick<AnalysisSummary, 'labels' | 'groupLabel' | 'timeLabels'>,
): Colouring {
  if (colour === 'none') return { colourBy: null, shadeBy: null };
  const column = columns.findIndex(({ name }) => name === colour?.name);
  const isNumeric = colour?.as === 'numbers' && columns[column]?.content === 'numbers';
  if (isNumeric || timeLabels.includes(column)) return { colourBy: null, shadeBy: column };
  return { colourBy: labels.includes(column) ? column : groupLabel, shadeBy: null };
}

export type Axes = Setup['figures']['axes'];

/** Axes beyond the `count` components that have scores go back to the first two, or to the only one. */
export const axesWithin = ({ x, y }: Axes, count: number): Axes =>
  x !== y && Math.max(x, y) < count ? { x, y } : { x: 0, y: Math.min(1, count - 1) };
