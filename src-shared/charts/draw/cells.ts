import type { CellSeries } from '#shared/charts/figure';
import { pixelOf, type PlacedAxis } from '#shared/charts/layout';
import { textColourOn } from '#shared/charts/palette';
import { colouring } from '#shared/charts/ramp';
import { LINE_HEIGHT, textWidth } from '#shared/charts/text-width';
import { clamp } from '#shared/numeric/clamp';
import type { Mark, TextMark } from './marks';
import type { Scene } from './scene';

export function cellMarks(series: CellSeries, scene: Scene): Mark[] {
  const { figure, layout, palette, shades } = scene;
  const [columns, rows] = [spansOf(series.x, layout.x), spansOf(series.y, layout.y)];
  if (columns.length === 0 || rows.length === 0) return [];
  const colourOf = colouring(figure.ramp, shades, palette[series.colour]);
  const colours: string[] = [];
  let texts: TextMark[] | null = [];
  for (const row of rows) {
    for (const column of columns) {
      const index = row.index * (series.x.length - 1) + column.index;
      const fill = colourOf(series.values[index] ?? NaN);
      colours.push(fill);
      const text = texts && series.texts?.[index];
      if (!texts || !text) continue;
      const fits =
        row.end - row.start >= LINE_HEIGHT && column.end - column.start >= textWidth(text) + 2;
      const [x, y] = [(column.start + column.end) / 2, (row.start + row.end) / 2];
      const colour = textColourOn(fill, palette);
      if (fits) texts.push({ kind: 'text', text, x, y, anchor: 'middle', colour });
      else texts = null;
    }
  }
  const edgesOf = (spans: typeof rows) => [spans[0].start, ...spans.map(({ end }) => end)];
  return [{ kind: 'grid', x: edgesOf(columns), y: edgesOf(rows), colours }, ...(texts ?? [])];
}

/** The cells in view along one axis, in the order of their pixels. */
function spansOf(edges: number[], axis: PlacedAxis) {
  const [least, most] = [Math.min(axis.from, axis.to), Math.max(axis.from, axis.to)];
  const pixels = edges.map((edge) => clamp(pixelOf(axis, edge), least, most));
  return pixels
    .slice(1)
    .map((pixel, index) => ({
      index,
      start: Math.min(pixel, pixels[index]),
      end: Math.max(pixel, pixels[index]),
    }))
    .filter(({ start, end }) => end > start)
    .sort((a, b) => a.start - b.start);
}
