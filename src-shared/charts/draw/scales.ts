import type { LinearScaleOptions, Scale } from 'chart.js';
import { dateTicks } from '#shared/charts/dates';
import type { Axis, Figure } from '#shared/charts/figure';
import type { Size } from '#shared/charts/layout';
import { FONT_FAMILY, type Palette } from '#shared/charts/palette';
import { roundStep } from '#shared/charts/round-step';
import { shortNames } from '#shared/charts/short-names';
import { FONT_SIZE, widest } from '#shared/charts/text-width';

/** The least pixels from one number to the next. */
const SPACING = { x: 40, y: 34 };
/** A side of 0 that takes this share of an axis needs a tick. */
const LARGE_SIDE = 0.2;
/** Names this short read better upright with some passed over than turned. */
const SHORT_NAME = 36;

export const optionsOf = (scale: Scale) => scale.options as LinearScaleOptions;

/** The options of chart.js for one axis of a figure, in a chart of this size. */
export function scaleOf(figure: Figure, side: 'x' | 'y', size: Size, palette: Palette) {
  const axis = figure[side];
  const text = { color: palette.muted, font: { family: FONT_FAMILY, size: FONT_SIZE } };
  const hasLyingBars = figure.series.some((each) => each.kind === 'bars' && each.horizontal);
  const { ticks, ...hooks } = axis.names
    ? names(axis.names, side, size, axis.title)
    : axis.unit === 'date'
      ? dates(axis)
      : numbers(axis, side);
  return {
    type: axis.log ? ('logarithmic' as const) : ('linear' as const),
    display: !axis.hidden,
    min: axis.min,
    max: axis.max,
    reverse: !!axis.reversed,
    offset: false,
    title: { display: !!axis.title, text: axis.title, padding: size.height < 160 ? 0 : 2, ...text },
    border: { display: side === 'x', color: palette['control-line'] },
    grid: {
      display: !!axis.grid,
      drawTicks: false,
      offset: false,
      color: ({ tick }: { tick?: { value: number } }) =>
        hasLyingBars && tick?.value === 0 ? palette['control-line'] : palette.gridline,
    },
    ticks: { ...text, padding: 5, maxRotation: 0, includeBounds: false, ...ticks },
    ...hooks,
  };
}

function names(all: string[], side: 'x' | 'y', { width, height }: Size, title: string) {
  // chart.js gives an axis half the chart at the most, with its title.
  const room =
    side === 'y'
      ? Math.min(width * 0.38, width / 2 - (title ? 38 : 20), 190)
      : Math.min(height * 0.28, height / 2 - 42, 95) * Math.SQRT2;
  const labels = all.map(shortNames(all, room));
  return {
    ticks: {
      autoSkipPadding: side === 'y' ? -1.2 : 0,
      callback: (at: unknown) => labels[Number(at)],
    },
    afterBuildTicks(scale: Scale) {
      scale.ticks = all.map((_, value) => ({ value }));
    },
    afterCalculateLabelRotation(scale: Scale) {
      const fits = widest(labels) <= Math.max(scale.width / all.length - 5, SHORT_NAME);
      scale.labelRotation = side === 'y' || fits ? 0 : 45;
      if (side === 'x') optionsOf(scale).ticks.autoSkipPadding = fits ? 4 : -2.6;
    },
  };
}

/** For the horizontal axis. */
function dates(axis: Axis) {
  let format: (time: number) => string = String;
  return {
    ticks: { autoSkipPadding: 4, callback: (time: unknown) => format(Number(time)) },
    afterBuildTicks(scale: Scale) {
      const ticks = dateTicks(axis, scale.width);
      format = ticks.format;
      scale.ticks = ticks.values.map((value) => ({ value }));
    },
  };
}

function numbers({ min, max, unit, log, bound = Infinity }: Axis, side: 'x' | 'y') {
  let format: Intl.NumberFormat;
  let [most, step] = [0, 0];
  return {
    ticks: {
      precision: unit === 'count' ? 0 : undefined,
      autoSkipPadding: side === 'x' ? 8 : 0,
      // Where ticks are passed over, 0 stays.
      major: { enabled: true },
      callback: (value: unknown) =>
        (value === 0 ? (unit === 'share' ? '0%' : '0') : format.format(Number(value)))
          .replace('E', 'e')
          .replaceAll('-', '−'),
    },
    beforeBuildTicks(scale: Scale) {
      const length = side === 'x' ? scale.width : scale.height;
      most = Math.max(length / SPACING[side], unit === 'share' && length > 80 ? 5 : 2);
      const nearer = Math.min(-min, max, bound);
      const isLarge = nearer === bound || nearer >= LARGE_SIDE * (max - min);
      step = roundStep((max - min) / most);
      // No axis is left with a lone tick, and no large side without one.
      while (step > (isLarge ? nearer : (max - min) / 2)) step = roundStep(step / 2.6);
      format = formatFor({ min, max, unit, log }, step);
      if (log) return;
      // Its own limit counts the ticks just beyond the ends, which leaves a short axis with one.
      const limit = Math.ceil(max / step) - Math.floor(min / step) + 1;
      optionsOf(scale).ticks.maxTicksLimit = limit;
      Object.assign(scale, { computeTickLimit: () => limit });
    },
    afterBuildTicks(scale: Scale) {
      let values = scale.ticks
        .map(({ value }) => value)
        .filter((value) => Math.abs(value) <= bound);
      if (log) values = roundOnes(values, most + 2);
      if (unit === 'count') {
        // Counting starts at 1, which deserves a tick unless that would crowd the next one.
        const addsOne = !log && step > 2 && min <= 1 && max >= 1;
        values = [...(addsOne ? [1] : []), ...values.filter((value) => value >= 1)];
      }
      scale.ticks = values.map((value) => ({ value, major: value === 0 }));
    },
  };
}

/** Of the many ticks of a log axis: 1, 2 and 5 times the powers of ten, or the powers alone. */
function roundOnes(values: number[], most: number): number[] {
  const times = (digits: RegExp) => values.filter((value) => digits.test(value.toExponential(9)));
  const fine = times(/^[125]\.0+e/);
  return fine.length < 2 ? values.slice(1, -1) : fine.length <= most ? fine : times(/^1\.0+e/);
}

function formatFor({ min, max, unit, log }: Omit<Axis, 'title'>, step: number) {
  const largest = Math.max(Math.abs(min), Math.abs(max));
  const isRoundAtLargeScale = step >= 1e5 && step > largest / 100;
  const isTiny = (log ? min * 100 : largest) < (unit === 'share' ? 1e-6 : 1e-3);
  const isExtreme = isTiny || largest >= 1e15;
  return new Intl.NumberFormat('en', {
    style: unit === 'share' ? 'percent' : 'decimal',
    notation: isExtreme ? 'scientific' : isRoundAtLargeScale ? 'compact' : 'standard',
    maximumSignificantDigits: 14,
    // Years and wavelengths are written without a comma.
    useGrouping: largest >= 10_000,
  });
}
