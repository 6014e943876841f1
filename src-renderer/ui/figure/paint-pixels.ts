import { useMemoize } from '@vueuse/core';
import type { GridMark, StampsMark } from '#shared/charts/draw/marks';
import { channelsOf } from '#shared/charts/palette';
import { shapePath, type Shape } from '#shared/charts/shapes';

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** Not VueUse's, whose cache is reactive and too slow to ask for every point. */
function remembering<Value>(make: (key: string) => Value) {
  const known = new Map<string, Value>();
  return (key: string): Value => {
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = make(key)));
    return value;
  };
}

const channels = remembering(channelsOf);
const packed = remembering(
  (colour) => new Uint32Array(Uint8Array.of(...channelsOf(colour), 255).buffer)[0],
);

/**
 * Blends the points into the canvas' pixels by hand. A call to the canvas for each takes many
 * times as long, and a cloud could then not be redrawn whole while it is dragged.
 */
export function paintManyStamps(context: Context, marks: StampsMark[]): void {
  const { a: density, e: shiftX, f: shiftY } = context.getTransform();
  const { width, height } = context.canvas;
  const image = context.getImageData(0, 0, width, height);
  // The getters of an ImageData are slow to ask for every point.
  const pixels = { data: image.data, width, height };
  for (const { shape, radius, opacity, points } of marks) {
    const { half, cover } = coverOf(shape, radius * density);
    for (const { x, y, colour } of points) {
      const left = Math.round(x * density + shiftX) - half;
      const top = Math.round(y * density + shiftY) - half;
      blend(pixels, left, top, cover, channels(colour), opacity);
    }
  }
  context.putImageData(image, 0, 0);
}

/** A function of its own, so that it is compiled early in the first drawing. */
function blend(
  { data, width, height }: Pick<ImageData, 'data' | 'width' | 'height'>,
  left: number,
  top: number,
  cover: Uint16Array,
  colour: readonly number[],
  opacity: number,
): void {
  for (let i = 0; i < cover.length; i += 3) {
    const column = left + cover[i];
    const row = top + cover[i + 1];
    if (column < 0 || column >= width || row < 0 || row >= height) continue;
    const at = 4 * (row * width + column);
    const added = cover[i + 2] * opacity;
    const alpha = added + data[at + 3] * (1 - added / 255);
    const share = added / alpha;
    data[at] += (colour[0] - data[at]) * share;
    data[at + 1] += (colour[1] - data[at + 1]) * share;
    data[at + 2] += (colour[2] - data[at + 2]) * share;
    data[at + 3] = alpha;
  }
}

/** The column, row and alpha of each pixel that a shape touches. */
const coverOf = useMemoize((shape: Shape, radius: number) => {
  const half = Math.ceil(radius * 1.5) + 1;
  const side = 2 * half;
  const context = new OffscreenCanvas(side, side).getContext('2d', { willReadFrequently: true });
  context?.fill(new Path2D(`M${half} ${half}${shapePath(shape, radius)}`));
  const cover: number[] = [];
  context?.getImageData(0, 0, side, side).data.forEach((alpha, i) => {
    if (i % 4 === 3 && alpha > 0) cover.push((i >> 2) % side, Math.floor(i / 4 / side), alpha);
  });
  return { half, cover: Uint16Array.from(cover) };
});

/** Every cell begins and ends on a whole pixel, which keeps a picture crisp and free of seams. */
export function paintGrid(context: Context, { x, y, colours }: GridMark): void {
  const { a: density, e: shiftX, f: shiftY } = context.getTransform();
  const xs = x.map((edge) => Math.round(edge * density + shiftX));
  const ys = y.map((edge) => Math.round(edge * density + shiftY));
  const [width, height] = [xs[xs.length - 1] - xs[0], ys[ys.length - 1] - ys[0]];
  if (width === 0 || height === 0) return;
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let row = 0; row < ys.length - 1; row++) {
    if (ys[row] === ys[row + 1]) continue;
    const start = (ys[row] - ys[0]) * width;
    for (let column = 0; column < xs.length - 1; column++) {
      const pixel = packed(colours[row * (xs.length - 1) + column]);
      for (let at = xs[column]; at < xs[column + 1]; at++) pixels[start + at - xs[0]] = pixel;
    }
    for (let line = 1; line < ys[row + 1] - ys[row]; line++) {
      pixels.copyWithin(start + line * width, start, start + width);
    }
  }
  context.putImageData(image, xs[0], ys[0]);
}
