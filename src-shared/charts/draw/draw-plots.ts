import type { Figure } from '#shared/charts/figure';
import type { Box, Size } from '#shared/charts/layout';
import type { Palette } from '#shared/charts/palette';
import { titledAtEdges } from '#shared/charts/panels';
import { sumOf } from '#shared/numeric/matrix';
import { FigureCanvas } from './figure-canvas';
import { recorder } from './recorder';

function drawPlot(figure: Figure, size: Size, palette: Palette, frame: Box, reach?: Box) {
  const surface = recorder(size);
  const canvas = new FigureCanvas(surface);
  const layout = canvas.draw(figure, palette, frame, reach);
  canvas.chart.destroy();
  return { marks: surface.marks, layout, namesWithoutRoom: canvas.namesWithoutRoom };
}

/** The edges of cells that have plots of one length between them, beside their own margins. */
function edgesOf(from: number, to: number, margins: number[]): number[] {
  const plot = (to - from - sumOf(margins)) / margins.length;
  const edges = [from];
  for (const margin of margins) edges.push(edges[edges.length - 1] + margin + plot);
  return edges;
}

/** The figure's one plot or all its panels, with `frame` pixels free on each side of them. */
export function drawPlots(figure: Figure, size: Size, palette: Palette, frame: Box) {
  if (!figure.panels) return [drawPlot(figure, size, palette, frame)];
  const rows = titledAtEdges(figure.panels);
  const foot = rows[rows.length - 1];
  const cellsWith = (lefts: number[], feet: number[]) => {
    const across = edgesOf(frame.left, size.width - frame.right, lefts);
    const down = edgesOf(frame.top, size.height - frame.bottom, feet);
    return (row: number, column: number): Box => ({
      ...{ left: across[column], right: size.width - across[column + 1] },
      ...{ top: down[row], bottom: size.height - down[row + 1] },
    });
  };

  // A first drawing without the marks finds the room that ticks and titles take.
  const [lefts, feet] = [foot.map(() => 0), rows.map(() => 0)];
  const even = cellsWith(lefts, feet);
  rows.forEach((panels, row) =>
    panels.forEach((panel, column) => {
      const cell = even(row, column);
      const { plot } = drawPlot({ ...panel, series: [] }, size, palette, cell).layout;
      lefts[column] = Math.max(lefts[column], plot.left - cell.left);
      feet[row] = Math.max(feet[row], size.height - cell.bottom - plot.bottom);
    }),
  );
  const cellAt = cellsWith(lefts, feet);
  return rows.flatMap((panels, row) =>
    panels.map((panel, column) => {
      const [cell, y] = [cellAt(row, column), { ...panel.y, leastWidth: lefts[column] }];
      return drawPlot({ ...panel, y }, size, palette, cell, cell);
    }),
  );
}
