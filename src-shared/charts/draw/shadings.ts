import type { Band, LineSeries } from '#shared/charts/figure';
import { pixelOf } from '#shared/charts/layout';
import { mix } from '#shared/charts/palette';
import { clamp } from '#shared/numeric/clamp';
import { at, boxPath, type Mark } from './marks';
import type { Scene } from './scene';

/** What lies behind every series: the figure's band, and the errors of its lines. */
export function shadings(scene: Scene): Mark[] {
  const { band, series } = scene.figure;
  return [
    ...(band ? [bandMark(band, scene)] : []),
    ...series.flatMap((each) => (each.kind === 'line' ? errorMarks(each, scene) : [])),
  ];
}

function bandMark(
  { from, to, label, labelSide, colour }: Band,
  { layout, palette, labels }: Scene,
): Mark {
  const { plot } = layout;
  const [left, right] = [from, to].map((x) => clamp(pixelOf(layout.x, x), plot.left, plot.right));
  const look = { colour: mix(palette[colour], palette.ink, 0.3), halo: palette.surface };
  const [y, down] = labelSide === 'above' ? [plot.top, 1] : [plot.bottom, -1];
  labels.write(label, { x: (left + right) / 2, y, gap: 2 }, [[0, down]], look);
  const fill = mix(palette.surface, palette[colour], 0.12);
  return { kind: 'path', d: boxPath({ ...plot, left, right }), fill };
}

function errorMarks({ x, y, errors, colour }: LineSeries, { layout, palette }: Scene): Mark[] {
  if (!errors) return [];
  const { left, right, top, bottom } = layout.plot;
  const edge = (side: number) =>
    errors.map((error, i) =>
      at(
        clamp(pixelOf(layout.x, x[i]), left, right),
        clamp(pixelOf(layout.y, y[i] + side * error), top, bottom),
      ),
    );
  const d = `M${[...edge(1), ...edge(-1).reverse()].join('L')}z`;
  return [{ kind: 'path', d, fill: mix(palette.surface, palette[colour], 0.14) }];
}
