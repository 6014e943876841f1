import type { Shape } from './shapes';

export const GROUP_COLOURS = [
  'group-1',
  'group-2',
  'group-3',
  'group-4',
  'group-5',
  'group-6',
  'group-7',
  'group-8',
] as const;

/** What a colour stands for. Whoever draws the figure looks it up in the theme. */
export type ColourRole = 'ink' | 'accent' | 'faint' | 'other' | (typeof GROUP_COLOURS)[number];

export interface Axis {
  title: string;
  min: number;
  max: number;
  /** A `count` has whole ticks from 1; a `share` runs from 0 to 1 and reads as a percentage. */
  unit: 'count' | 'share' | 'number';
  log?: boolean;
  grid?: boolean;
}

interface SeriesBase {
  name: string;
  colour: ColourRole;
  x: number[];
  y: number[];
}

export interface LineSeries extends SeriesBase {
  kind: 'line';
  dots: boolean;
}

export interface BarSeries extends SeriesBase {
  kind: 'bars';
  /** Bars beyond this x are drawn faint. */
  faintBeyond: number;
}

export interface PointSeries extends SeriesBase {
  kind: 'points';
  shape: Shape;
  radius: number;
  opacity: number;
  /** The row that each point stands for, from 0. */
  rows: number[];
}

export type Series = LineSeries | BarSeries | PointSeries;

/** A ringed point, with a label and a line down to the x axis. */
export interface Marker {
  x: number;
  y: number;
  label: string;
  colour: ColourRole;
  /** The side that the curve leaves free. */
  labelSide: 'above' | 'below';
}

/** A chart as plain data, with no word on how it is drawn. */
export interface Figure {
  title: string;
  /** What the chart shows, for a reader who cannot see it. */
  description: string;
  x: Axis;
  y: Axis;
  /** Whether one unit is as long on both axes. */
  equalScales: boolean;
  series: Series[];
  markers: Marker[];
  legend: boolean;
}
