import type { BarSeries, ColourRole } from '../figure';
import { pixelOf } from '../lay-out';
import { textColourOn } from '../palette';
import { LINE_HEIGHT, textWidth } from '../text-width';
import type { Side } from './labels';
import { boxPath, clamp, type Mark, type Scene } from './marks';

export const BAR = { share: 0.8, thickest: 40, thickestLying: 22 };

export function barColour({ colour, faintBeyond = Infinity }: BarSeries, at: number): ColourRole {
  return at > faintBeyond ? 'faint' : colour;
}

export function barMarks(series: BarSeries, scene: Scene): Mark[] {
  const { layout, palette, labels } = scene;
  const { plot } = layout;
  const { horizontal } = series;
  const valueAxis = horizontal ? layout.x : layout.y;
  const [least, most] = [valueAxis.from, valueAxis.to].sort((a, b) => a - b);
  const reach = (value: number) =>
    clamp(pixelOf(valueAxis, valueAxis.log ? Math.max(value, valueAxis.min) : value), least, most);
  const base = reach(0);
  const slots = slotsOf(series, scene);
  const paths = new Map<string, string>();

  positionsOf(series).forEach((position, i) => {
    const end = reach((horizontal ? series.x : series.y)[i]);
    const [near, far] = slots.get(position) ?? [0, 0];
    if (Number.isNaN(end) || near >= far) return;
    const [low, high] = [Math.min(base, end), Math.max(base, end)];
    const box = horizontal
      ? { left: low, right: high, top: near, bottom: far }
      : { left: near, right: far, top: low, bottom: high };
    const fill = palette[barColour(series, position)];
    paths.set(fill, (paths.get(fill) ?? '') + boxPath(box));

    const text = series.texts?.[i];
    // In a row of thin bars, nobody could tell which one a text belongs to.
    if (!text || (far - near) / BAR.share < LINE_HEIGHT - 1) return;
    const outwards = Math.sign(end - base) || Math.sign(valueAxis.to - valueAxis.from);
    const middle = (near + far) / 2;
    const write = (pixel: number, way: number, colour: string) => {
      const side: Side = horizontal ? [way, 0] : [0, way];
      const point = horizontal ? { x: pixel, y: middle } : { x: middle, y: pixel };
      return labels.write(text, { ...point, gap: 3 }, [side], { colour });
    };
    if (write(end, outwards, palette.muted)) return;
    const holdsText =
      box.right - box.left > textWidth(text) + (horizontal ? 6 : 0) && high - low > LINE_HEIGHT + 3;
    if (holdsText) write(end, -outwards, textColourOn(fill, palette));
    else write(base, -outwards, palette.muted);
  });

  const marks = [...paths].map(([fill, d]): Mark => ({ kind: 'path', d, fill }));
  if (base === least || base === most) return marks;
  const zero = horizontal
    ? { ...plot, left: base - 0.5, right: base + 0.5 }
    : { ...plot, top: base - 0.5, bottom: base + 0.5 };
  return [...marks, { kind: 'path', d: boxPath(zero), fill: palette['control-line'] }];
}

function positionsOf({ horizontal, x, y }: BarSeries): number[] {
  return horizontal ? y : x;
}

/** The two sides of the bar at each position: most of the way to its neighbours in any series. */
function slotsOf({ horizontal }: BarSeries, { figure, layout }: Scene) {
  const axis = horizontal ? layout.y : layout.x;
  const [least, most] = [axis.from, axis.to].sort((a, b) => a - b);
  const all = figure.series.flatMap((each) =>
    each.kind === 'bars' && !each.horizontal === !horizontal ? positionsOf(each) : [],
  );
  const positions = [...new Set(all)].filter(Number.isFinite).sort((a, b) => a - b);
  const pixels = positions.map((position) => pixelOf(axis, position));
  const widest = axis.names ? Math.abs(pixelOf(axis, 1) - pixelOf(axis, 0)) : most - least;
  const thickest = horizontal ? BAR.thickestLying : BAR.thickest;
  return new Map(
    pixels.map((pixel, i) => {
      const gaps = [pixels[i - 1], pixels[i + 1]].map((other) => Math.abs(other - pixel) || widest);
      const half = clamp(Math.min(...gaps, widest) * BAR.share, 0.75, thickest) / 2;
      return [positions[i], [Math.max(pixel - half, least), Math.min(pixel + half, most)]];
    }),
  );
}
