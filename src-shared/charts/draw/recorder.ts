import type { Box, Size } from '#shared/charts/layout';
import { shapePath } from '#shared/charts/shapes';
import type { Surface } from './figure-canvas';
import { at, boxPath, clipped, type Mark, type Point } from './marks';

const ANCHORS = { left: 'start', center: 'middle', right: 'end' } as const;
const EVERYWHERE = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

/**
 * A surface that notes what is drawn on it as marks, and needs no canvas. Its context has what
 * chart.js uses. Lines are cut to the clip, since a clip in an SVG would need an id.
 */
export function recorder(size: Size): Surface & { marks: Mark[] } {
  const marks: Mark[] = [];
  const saved: object[] = [];
  let [d, pen, drawnTo, box]: [string, Point, string, Box] = ['', { x: 0, y: 0 }, '', EVERYWHERE];
  const ignore = () => {};
  const context = {
    canvas: { ...size, getContext: (): object => context },
    ...{ fillStyle: '', strokeStyle: '', lineWidth: 1, textAlign: 'left' as keyof typeof ANCHORS },
    ...{ dash: [] as number[], area: EVERYWHERE, origin: { x: 0, y: 0 }, angle: 0 },
    ...{ setTransform: ignore, resetTransform: ignore, clearRect: ignore, closePath: ignore },
    save: () => void saved.push({ ...context }),
    restore: () => void Object.assign(context, saved.pop()),
    setLineDash: (dash: number[]) => void (context.dash = dash),
    clip: () => void (context.area = box),
    // chart.js moves and turns the context only for a text.
    translate: (x: number, y: number) => void (context.origin = { x, y }),
    rotate: (angle: number) => void (context.angle = angle),
    beginPath: () => void (d = drawnTo = ''),
    moveTo: (x: number, y: number) => void (pen = { x, y }),
    lineTo(x: number, y: number) {
      const [start, end] = clipped(pen, { x, y }, context.area)?.map((p) => at(p.x, p.y)) ?? [];
      if (start !== end)
        [d, drawnTo] = [d + (start === drawnTo ? '' : `M${start}`) + `L${end}`, end];
      pen = { x, y };
    },
    rect(left: number, top: number, width: number, height: number) {
      box = { left, top, right: left + width, bottom: top + height };
      d += boxPath(box);
    },
    arc: (x: number, y: number, radius: number) =>
      void (d += `M${at(x, y)}${shapePath('circle', radius)}`),
    fill: () => void marks.push({ kind: 'path', d, fill: context.fillStyle }),
    stroke() {
      const { strokeStyle: stroke, lineWidth: width, dash } = context;
      marks.push({ kind: 'path', d, stroke, width, dash: dash.length > 0 ? [...dash] : undefined });
    },
    fillText(text: string, _: number, down: number) {
      const { origin, angle, textAlign, fillStyle: colour } = context;
      const [x, y] = [origin.x - down * Math.sin(angle), origin.y + down * Math.cos(angle)];
      marks.push({
        kind: 'text',
        text,
        x,
        y,
        anchor: ANCHORS[textAlign],
        colour,
        angle: Math.round((angle * 180) / Math.PI),
      });
    },
  };
  return {
    context,
    marks,
    isRecorded: true,
    paint: (more) => more.forEach((mark) => marks.push(mark)),
  };
}
