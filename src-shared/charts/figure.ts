import type { Sentences } from '#shared/messages/say';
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

/** One for each pinned k. Dark enough for text. */
export const PIN_COLOURS = ['pin-1', 'pin-2', 'pin-3', 'pin-4'] as const;

/** What a colour stands for. Whoever draws the figure looks it up in the theme. */
export type ColourRole =
  | 'ink'
  | 'accent'
  | 'faint'
  | 'other'
  | 'muted'
  | 'problem'
  | (typeof GROUP_COLOURS)[number]
  | (typeof PIN_COLOURS)[number];

export interface Axis {
  /** An empty title takes no room. */
  title: string;
  /** Whether it bears a flipped component, which its title does not tell. */
  isFlipped?: boolean;
  min: number;
  max: number;
  /**
   * A `count` has whole ticks from 1; a `share` runs from 0 to 1 and reads as a percentage; a
   * `date` is in milliseconds.
   */
  unit: 'count' | 'share' | 'number' | 'date';
  log?: boolean;
  /** No value can lie farther from 0. Beyond it there is room for names, but no ticks. */
  bound?: number;
  grid?: boolean;
  /** Names for the positions 0, 1, 2…, in place of numbers. Those without room are passed over. */
  names?: string[];
  /** An upright axis takes at least this many pixels, so that plots under each other line up. */
  leastWidth?: number;
  /** Runs down, or from right to left. */
  reversed?: boolean;
  /** No ticks, title or margin, as for a picture. */
  hidden?: boolean;
}

/** Turns a number into a colour. A `diverging` ramp is palest half-way. */
export interface Ramp {
  kind: 'sequential' | 'diverging' | 'grey';
  title: string;
  min: number;
  max: number;
  unit: 'share' | 'number' | 'date';
}

interface SeriesBase {
  /** A series without a name stays out of the legend. */
  name: string;
  colour: ColourRole;
  x: number[];
  y: number[];
}

/** Joins its points in their order, so it may be an ellipse too. NaN leaves a gap. */
export interface LineSeries extends SeriesBase {
  kind: 'line';
  dots: boolean;
  dashed?: boolean;
  width?: number;
  /** Shades this far above and below each point. */
  errors?: number[];
  /** Written along the line, as near its end as there is room. */
  text?: string;
  /** It only joins or frames what other series show, so the figure's numbers leave it out. */
  isEmphasis?: boolean;
  /** It shows what is open on screen, so files leave it out. */
  isCursor?: boolean;
}

export interface BarSeries extends SeriesBase {
  kind: 'bars';
  /** The bars lie along x, at the positions in y. */
  horizontal?: boolean;
  /** Written at the end of each lying bar. */
  texts?: string[];
}

export interface PointSeries extends SeriesBase {
  kind: 'points';
  shape: Shape;
  radius: number;
  opacity: number;
  /** The row that each point stands for, from 0. */
  rows: number[];
  /** Colours each point by the figure's ramp. A NaN keeps the series' colour. */
  values?: number[];
  /** Written beside the points where they overlap no other text; earlier ones come first. */
  texts?: string[];
  /** It only points at points of other series, so the figure's numbers leave it out. */
  isEmphasis?: boolean;
}

/** Straight lines from (x, y) to (toX, toY). */
export interface SegmentSeries extends SeriesBase {
  kind: 'segments';
  toX: number[];
  toY: number[];
  arrows?: boolean;
  dashed?: boolean;
  /** Written at the far ends, under the same rule as for points. */
  texts?: string[];
}

/** A heat map or a picture, coloured by the figure's ramp. `x` and `y` hold the cells' edges. */
export interface CellSeries extends SeriesBase {
  kind: 'cells';
  /** Row by row. A NaN has the series' colour. */
  values: number[];
  /** What each column stands for, where that is not its middle. */
  columns?: number[];
  /** Written in the cells, if all have room. */
  texts?: string[];
}

export type Series = LineSeries | BarSeries | PointSeries | SegmentSeries | CellSeries;

/** A ringed point, with a label and a line down to the x axis. */
export interface Marker {
  x: number;
  y: number;
  label: string;
  colour: ColourRole;
  /** The side that the curve leaves free. */
  labelSide: 'above' | 'below';
}

/** A stretch of the x axis, shaded behind the series. */
export interface Band extends Omit<Marker, 'x' | 'y'> {
  from: number;
  to: number;
}

/** A chart as plain data, with no word on how it is drawn. Later series lie over earlier ones. */
export interface Figure {
  /** Its settings for saving are kept under this in every language, or else under its title. */
  id?: string;
  title: string;
  /** What the chart shows, for a reader who cannot see it. */
  description: string;
  /** Written under the chart in a file. On screen they are part of the page. */
  captions?: Sentences;
  x: Axis;
  y: Axis;
  /** Whether one unit is as long on both axes. */
  equalScales?: boolean;
  series: Series[];
  markers: Marker[];
  band?: Band;
  ramp?: Ramp;
  /** Whether the named series and the ramp are explained. */
  legend?: boolean;
  /** What its groups are values of. On screen a menu says so. */
  legendTitle?: string;
  /** In a file, these rows of plots are drawn in place of its own, and share its legend. */
  panels?: Figure[][];
}
