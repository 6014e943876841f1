import type { Figure, Series } from '#shared/charts/figure';
import { pixelOf, type Layout } from '#shared/charts/layout';
import type { Palette } from '#shared/charts/palette';
import { shadesOf } from '#shared/charts/ramp';
import { writeBarTexts } from './bar-texts';
import { cellMarks } from './cells';
import { Labels } from './labels';
import { writeLineText } from './line-text';
import { markerMarks } from './markers';
import { isInside, type Mark } from './marks';
import { arePeers, pointMarks } from './points';
import type { Scene } from './scene';
import { segmentMarks } from './segments';
import { shadings } from './shadings';

/**
 * What chart.js does not draw: points, cells, arrows, markers and names. There is one list of marks
 * for under each series of lines or bars, and a last for over them all.
 */
export function plotMarks(figure: Figure, layout: Layout, palette: Palette): Mark[][] {
  const names = figure.series.flatMap((each) =>
    each.kind === 'points' || each.kind === 'segments' ? (each.texts ?? []) : [],
  );
  const labels = new Labels(layout.plot, names);
  const scene = { figure, layout, palette, labels, shades: shadesOf(figure, palette) };
  const markers = markerMarks(scene);
  for (const series of figure.series) spareNamed(series, scene);
  // The names of arrows say what the plot means, so they choose their room before those of points.
  const layers = layersOf(figure.series);
  const early = layers.map((layer) => (layer[0].kind === 'points' ? null : marksOf(layer, scene)));
  const lists: Mark[][] = [shadings(scene)];
  layers.forEach((layer, i) => {
    if (layer[0].kind === 'line' || layer[0].kind === 'bars') lists.push([]);
    else lists.push((lists.pop() ?? []).concat(early[i] ?? marksOf(layer, scene)));
  });
  lists[lists.length - 1].push(...markers.under, ...labels.texts, ...markers.over);
  return lists;
}

/** A name should not hide the point or the tip that another name stands for. */
function spareNamed(series: Series, { layout, labels }: Scene): void {
  if (series.kind !== 'points' && series.kind !== 'segments') return;
  const [xs, ys] = series.kind === 'points' ? [series.x, series.y] : [series.toX, series.toY];
  series.texts?.forEach((text, i) => {
    const [x, y] = [pixelOf(layout.x, xs[i]), pixelOf(layout.y, ys[i])];
    if (text && isInside(layout.plot, x, y)) labels.spare(x, y, 2);
  });
}

function layersOf(all: Series[]): Series[][] {
  const layers: Series[][] = [];
  for (const series of all) {
    const last = layers.at(-1);
    if (last && arePeers(last[0], series)) last.push(series);
    else layers.push([series]);
  }
  return layers;
}

function marksOf(layer: Series[], scene: Scene): Mark[] {
  const [series] = layer;
  switch (series.kind) {
    case 'line':
      writeLineText(series, scene);
      return [];
    case 'segments':
      return segmentMarks(series, scene);
    case 'bars':
      writeBarTexts(series, scene);
      return [];
    case 'cells':
      return cellMarks(series, scene);
    case 'points':
      return pointMarks(
        layer.filter((each) => each.kind === 'points'),
        scene,
      );
  }
}
