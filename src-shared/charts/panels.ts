import type { Figure } from './figure';

/** Rows of plots as one figure. Plots in a column share their x axis, and those in a row their y. */
export function panelled(rows: Figure[][], whole: Pick<Figure, 'id' | 'title'>): Figure {
  const all = rows.flat();
  return {
    ...all[0],
    ...whole,
    description: all.map(({ description }) => description).join(' '),
    series: all.flatMap(({ series }) => series),
    panels: rows.map((row) => row.map((panel) => ({ ...panel, title: whole.title }))),
  };
}

export const plotsOf = (figure: Figure): Figure[] => figure.panels?.flat() ?? [figure];

/** Changes the figure's one plot, or each of its panels. */
export const withEachPlot = (figure: Figure, change: (plot: Figure) => Figure): Figure =>
  figure.panels
    ? { ...figure, panels: figure.panels.map((row) => row.map(change)) }
    : change(figure);

/** With titles along the left and the foot alone. */
export const titledAtEdges = (rows: Figure[][]): Figure[][] =>
  rows.map((row, down) =>
    row.map(({ x, y, ...panel }, across) => ({
      ...panel,
      x: down === rows.length - 1 ? x : { ...x, title: '' },
      y: across === 0 ? y : { ...y, title: '' },
    })),
  );
