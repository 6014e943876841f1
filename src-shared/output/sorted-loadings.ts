import type { Model } from '#shared/decompose/model';
import { firstComponents } from '#shared/decompose/project';
import type { Rotation } from '#shared/decompose/settings';
import type { Alpha, Item } from '#shared/diagnose/adequacy/cronbach';
import type { StepChoice } from '#shared/prepare/step-choice';
import { plainNumber } from '#shared/table/parse/typed-number';

export const DEFAULT_CUT_OFF = 0.3;

/** A number from 0 to 1, or null. */
export function readCutOff(typed: string): number | null {
  const value = Number(plainNumber(typed) || NaN);
  return value >= 0 && value <= 1 ? value : null;
}

/** Loadings that differ by less than this differ by rounding, and the earlier one goes first. */
const STEP = 1e-10;

/** How much of a table there is room for. */
export interface Room {
  features: number;
  components: number;
}

export const ROOM_ON_PAGE: Room = { features: 60, components: 10 };

export interface LoadedFeature {
  name: string;
  /** The file's variable label, if it has one. */
  description: string;
  /** The component that it loads most on. */
  home: number;
  /** The size of its next largest loading. */
  runnerUp: number;
  communality: number;
  pattern: Float64Array;
  /** Only under an oblique rotation. */
  structure: Float64Array | null;
}

/** All that a printed table of loadings says, whatever the cut-off. */
export interface SortedLoadings {
  rotation: Rotation;
  rows: number;
  steps: StepChoice[];
  /** Whether the features' variances are not all 1, so that these are not the exported loadings. */
  isRescaled: boolean;
  /** How many there are. The lists hold those that there is room for. */
  all: Room;
  features: LoadedFeature[];
  components: {
    name: string;
    variance: number;
    share: number;
    items: number;
    alpha: Alpha | null;
  }[];
  /** Of the components' scores, under an oblique rotation. */
  correlations: number[][] | null;
}

export interface Homed extends Item, Pick<LoadedFeature, 'home' | 'runnerUp'> {
  /** Of its largest loading, in steps. */
  size: number;
}

/** In each feature's own standard deviations, so that one cut-off suits every feature. */
export const rescaledLoadings = ({ pipeline, basis }: Model): Float64Array[] =>
  firstComponents(basis.k).map((j) =>
    basis.loading(j).map((loading, i) => loading / Math.sqrt(pipeline.variance[i])),
  );

/** Each feature with the component that it loads most on: by component, then by falling loading. */
export function byComponent(loadings: readonly Float64Array[]): Homed[] {
  return Array.from(loadings[0], (_, feature): Homed => {
    const sizes = loadings.map((each) => Math.abs(each[feature]));
    const steps = sizes.map((size) => Math.round(size / STEP));
    const home = steps.indexOf(Math.max(...steps));
    const runnerUp = Math.max(0, ...sizes.filter((_, j) => j !== home));
    const sign = loadings[home][feature] < 0 ? -1 : 1;
    return { feature, home, runnerUp, sign, size: steps[home] };
  }).sort((a, b) => a.home - b.home || b.size - a.size);
}
