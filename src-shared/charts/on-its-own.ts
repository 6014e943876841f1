import type { Figure } from './figure';
import type { Size } from './layout';
import { legendEntries } from './legend';

const SMALLEST = { width: 640, height: 420 };
/** What a file needs around the chart for its margins, title and legend. */
const SURROUND = { width: 24, height: 70 };
/** The height of each name up the side, and of all that is above and below them. */
const NAMES = { most: 60, each: 15, rest: 220 };

/** A chart as a file shows it: with room to be read, and with a legend that it shared on screen. */
export function onItsOwn(figure: Figure, shown: Size): { figure: Figure; size: Size } {
  const keyed = { ...figure, legend: true };
  const needsLegend = legendEntries(keyed).length > 1 || figure.ramp?.title;
  const names = figure.y.names?.length ?? 0;
  const forNames = names <= NAMES.most ? names * NAMES.each + NAMES.rest : 0;
  return {
    figure: needsLegend ? keyed : figure,
    size: {
      width: Math.max(shown.width + SURROUND.width, SMALLEST.width),
      height: Math.max(shown.height + SURROUND.height, SMALLEST.height, forNames),
    },
  };
}
