import type { Figure, Series } from '#shared/charts/figure';
import { pixelOf, type Layout } from '#shared/charts/layout';
import type { Palette } from '#shared/charts/palette';
import { shadesOf } from '#shared/charts/ramp';
import { writeBarTexts } from './bar-texts';
import { boxAround } from './boxes';
import { cellMarks } from './cells';
import { Labels } from './labels';
import { writeLineText } from './line-text';
import { markerMarks } from './markers';
import { isInside, type Mark } from './marks';
import { arePeers, pointMarks } from './points';
import type { Scene } from './scene';
import { segmentMarks } from './segments';
import { shadings } from './shadings';

/** Among more points of a series, a name could not keep clear of them anyway. */
const MOST_SPARED = 1000;
const SPARED_RADIUS = 4;

/**
 * What chart.js does not draw: points, cells, arrows, markers and names. There is one list of marks
 * for under each series of lines or bars, and a last for over them all.
 */
export function plotMarks(figure: Figure, layout: Layout, palette: Palette) {
  const names = figure.series.flatMap((each) =>
    each.kind === 'points' || each.kind === 'segments' ? (each.texts ?? []) : [],
  );
  const labels = new Labels(layout.plot, names);
  const scene = { figure, layout, palette, labels, shades: shadesOf(figure, palette) };
  const markers = markerMarks(scene);
  if (names.some(Boolean)) for (const series of figure.series) sparePoints(series, scene);
  // The names of arrows say what the plot means, so they choose their room before those of points.
  const layers = layersOf(figure.series);
  const early = layers.map((layer) => (layer[0].kind === 'points' ? null : marksOf(layer, scene)));
  const lists: Mark[][] = [shadings(scene)];
  layers.forEach((layer, i) => {
    if (layer[0].kind === 'line' || layer[0].kind === 'bars') lists.push([]);
    else lists.push((lists.pop() ?? []).concat(early[i] ?? marksOf(layer, scene)));
  });
  labels.writePointNames();
  const over = lists[lists.length - 1];
  if (labels.leaders)
    over.push({ kind: 'path', d: labels.leaders, stroke: palette.muted, width: 0.6 });
  over.push(...markers.under, ...labels.texts, ...markers.over);
  return { layers: lists, missed: labels.missed };
}

/** A name should not hide a point, least of all one that another name stands for. */
function sparePoints(series: Series, { layout, labels }: Scene): void {
  if (series.kind !== 'points' && series.kind !== 'segments') return;
  const isPoints = series.kind === 'points';
  const [xs, ys] = isPoints ? [series.x, series.y] : [series.toX, series.toY];
  const radius = isPoints ? Math.min(series.radius, SPARED_RADIUS) : 2;
  xs.forEach((value, i) => {
    const isNamed = !!series.texts?.[i];
    if (!isNamed && (!isPoints || xs.length > MOST_SPARED)) return;
    const [x, y] = [pixelOf(layout.x, value), pixelOf(layout.y, ys[i])];
    if (isInside(layout.plot, x, y))
      labels[isNamed ? 'named' : 'unnamed'].add(boxAround(x, y, radius));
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
