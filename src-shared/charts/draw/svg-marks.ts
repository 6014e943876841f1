import { shapePath } from '#shared/charts/shapes';
import { FONT_SIZE } from '#shared/charts/text-width';
import {
  at,
  BASELINE,
  HALO_WIDTH,
  rounded,
  type GridMark,
  type Mark,
  type StampsMark,
  type TextMark,
} from './marks';

type Attributes = Record<string, string | number | undefined>;

/** Control characters and halves of surrogate pairs, which no escape can make legal. */
const NOT_IN_XML = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;
/** In a name, one of these would turn the rest of the sentence back to front. */
const DIRECTION_OVERRIDES = /[\u202a-\u202e\u2066-\u2069]/g;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export function escapeXml(text: string): string {
  const shown = text.replace(NOT_IN_XML, '\ufffd').replace(DIRECTION_OVERRIDES, '\ufffd');
  return shown.replace(/[&<>"]/g, (sign) => ENTITIES[sign]);
}

export function element(name: string, attributes: Attributes, content?: string): string {
  let opening = name;
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined) continue;
    opening += ` ${key}="${typeof value === 'number' ? rounded(value) : escapeXml(value)}"`;
  }
  return content === undefined ? `<${opening}/>` : `<${opening}>${content}</${name}>`;
}

export function markAsSvg(mark: Mark): string {
  if (mark.kind === 'text') return textAsSvg(mark);
  if (mark.kind === 'stamps') return stampsAsSvg(mark);
  if (mark.kind === 'grid') return gridAsSvg(mark);
  const { d, fill = 'none', stroke, width, dash } = mark;
  const line = { stroke, 'stroke-width': width, 'stroke-dasharray': dash?.join(' ') };
  return d && element('path', { d, fill, ...line });
}

function textAsSvg({ text, x, y, anchor, colour, size, bold, angle, halo }: TextMark): string {
  const place = {
    x,
    y: y + (size ?? FONT_SIZE) * BASELINE,
    transform: angle ? `rotate(${angle} ${at(x, y)})` : undefined,
    'text-anchor': anchor,
    'font-size': size,
    'font-weight': bold ? 600 : undefined,
  };
  const write = (look: Attributes) => element('text', { ...place, ...look }, escapeXml(text));
  // A copy behind, because office programs ignore paint-order and would hide the text.
  const outline = { fill: 'none', 'stroke-width': HALO_WIDTH, 'stroke-linejoin': 'round' };
  return (halo ? write({ stroke: halo, ...outline }) : '') + write({ fill: colour });
}

function stampsAsSvg({ shape, radius, opacity, points }: StampsMark): string {
  const usual = points[0]?.colour;
  const outline = shapePath(shape, radius);
  const stamps = points.map(({ x, y, colour }) => {
    const fill = colour === usual ? undefined : colour;
    return shape === 'circle'
      ? element('circle', { cx: x, cy: y, r: radius, fill })
      : element('path', { d: `M${at(x, y)}${outline}`, fill });
  });
  return element('g', { fill: usual, 'fill-opacity': opacity }, stamps.join(''));
}

/** One path for each colour, measured in cells, so that even cells need only small whole numbers. */
function gridAsSvg({ x, y, colours }: GridMark): string {
  const [across, down] = [inCells(x), inCells(y)];
  const columns = x.length - 1;
  const paths = new Map<string, { d: string; x: number; y: number }>();
  const short = (length: number) => Math.round(length * 1e3) / 1e3;
  for (let row = 0; row < y.length - 1; row++) {
    const [top, height] = [down.edges[row], short(down.edges[row + 1] - down.edges[row])];
    for (let first = 0, end = 1; first < columns; first = end++) {
      const colour = colours[row * columns + first];
      while (end < columns && colours[row * columns + end] === colour) end++;
      const [left, width] = [across.edges[first], short(across.edges[end] - across.edges[first])];
      const last = paths.get(colour) ?? { d: '', x: 0, y: 0 };
      const cell = `m${short(left - last.x)} ${short(top - last.y)}h${width}v${height}h-${width}z`;
      paths.set(colour, { d: last.d + cell, x: left, y: top });
    }
  }
  const scale = [across, down].map(({ unit }) => unit.toPrecision(7)).join(' ');
  return element(
    'g',
    { transform: `translate(${at(x[0], y[0])}) scale(${scale})`, 'shape-rendering': 'crispEdges' },
    [...paths].map(([fill, { d }]) => element('path', { fill, d })).join(''),
  );
}

function inCells(edges: number[]) {
  const unit = (edges[edges.length - 1] - edges[0]) / (edges.length - 1);
  return { unit, edges: edges.map((edge) => Math.round(((edge - edges[0]) / unit) * 1e3) / 1e3) };
}
