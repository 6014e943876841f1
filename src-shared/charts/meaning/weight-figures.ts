import type { Figure, LineSeries } from '#shared/charts/figure';
import { formatBrief } from '#shared/charts/format';
import { axisFromZero } from '#shared/charts/framing';
import { heatMap, largestOf, namedAxis, signedRamp } from '#shared/charts/heat-map';
import { imageFigure } from '#shared/charts/image-figure';
import { isFlippedIn, nameIn } from '#shared/decompose/component-name';
import { say } from '#shared/messages/say';
import type { Places } from '#shared/prepare/constants';
import { inPixelPlaces } from '#shared/prepare/feature-shape';
import type { NamedWeights, Weights } from '#shared/protocol/questions/meaning';
import { titleOfOne, weightAxisTitle, weightsTitle } from './wording';

/** Beyond the longest bar, for the number at its end. */
const ROOM_FOR_TEXT = 0.14;
const PADDING = 0.05;

const weightAxis = (weights: Weights, room: number) => ({
  ...axisFromZero(weightAxisTitle(weights), weights.values[0], room),
  isFlipped: isFlippedIn(weights, weights.components[0]),
});

/** The first of the components, with its features in the order given. */
export function weightBarsFigure(weights: NamedWeights): Figure {
  const { names, components } = weights;
  const values = [...weights.values[0]];
  const title = titleOfOne(weights, components[0]);
  const largest = largestOf(values);
  return {
    id: 'weight-bars',
    title,
    description: say('meaning.bars.description', {
      title,
      count: names.length,
      first: names[0],
      last: names[names.length - 1],
    }),
    x: weightAxis(weights, ROOM_FOR_TEXT),
    y: { ...namedAxis(names), reversed: true },
    series: [
      {
        kind: 'bars',
        horizontal: true,
        name: '',
        colour: 'accent',
        x: values,
        y: [...values.keys()],
        texts: values.map((value) => formatBrief(value, largest)),
      },
    ],
    markers: [],
  };
}

/** `axis` holds each feature's place, such as its wavelength, and runs one way. */
export function weightCurveFigure(weights: Weights, axis: number[]): Figure {
  const title = titleOfOne(weights, weights.components[0]);
  const ends = [axis[0], axis[axis.length - 1]];
  const [min, max] = [Math.min(...ends), Math.max(...ends)];
  const line = { kind: 'line', name: '', dots: false } satisfies Partial<LineSeries>;
  return {
    id: 'weight-curve',
    title,
    description: say('meaning.curve.description', { title, count: axis.length }),
    x: { title: say('role.feature'), unit: 'number', min, max: max > min ? max : min + 1 },
    y: weightAxis(weights, PADDING),
    series: [
      { ...line, colour: 'muted', width: 1, x: ends, y: [0, 0] },
      { ...line, colour: 'accent', x: axis, y: [...weights.values[0]] },
    ],
    markers: [],
  };
}

export function weightPictureFigure(
  weights: Weights,
  places: Places,
  width: number,
  at = 0,
): Figure {
  const values = weights.values[at];
  const title = titleOfOne(weights, weights.components[at]);
  const ramp = signedRamp(weightAxisTitle(weights), largestOf(values));
  const description = say('meaning.picture.description', { title });
  return imageFigure(inPixelPlaces(values, places), width, ramp, {
    id: 'weight-picture',
    title,
    description,
    legend: true,
  });
}

export function weightHeatFigure(weights: NamedWeights): Figure {
  const { names, components } = weights;
  const values = names.flatMap((_, feature) => weights.values.map((each) => each[feature]));
  const title = weightsTitle(weights);
  return heatMap(values, {
    id: 'weight-map',
    title,
    description: say('meaning.heat.description', {
      title,
      count: names.length,
      components: components.length,
    }),
    x: namedAxis(
      components.map((j) => nameIn(weights, j)),
      say('meaning.componentAxis'),
    ),
    y: namedAxis(names),
    ramp: signedRamp(weightAxisTitle(weights), largestOf(values)),
  });
}
