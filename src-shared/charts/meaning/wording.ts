import { scoreTitle } from '#shared/charts/rows/scores-figure';
import { componentName } from '#shared/decompose/component-name';
import { say } from '#shared/messages/say';
import type { ComponentEnds, NamedWeights, Weights } from '#shared/protocol/questions/meaning';

type Kind = Pick<Weights, 'kind' | 'isRotated'>;

const paramsOf = ({ kind, isRotated }: Kind) => ({ kind, rotated: String(isRotated) });

export const weightsTitle = (weights: Kind): string => say('weights.title', paramsOf(weights));

export const weightAxisTitle = (weights: Kind): string => say('weights.axis', paramsOf(weights));

export const titleOfOne = (weights: Kind, component: number): string =>
  say('weights.titleOfOne', { ...paramsOf(weights), name: componentName(component) });

/** Null when every feature is shown. */
export const pickedCaption = ({ names, total, isSeries }: NamedWeights): string | null =>
  names.length < total
    ? say(isSeries ? 'weights.spaced' : 'weights.picked', { count: names.length, total })
    : null;

/** The sign rule makes the strongest feature positive, so that end is never empty. */
export function endsSentence(ends: ComponentEnds, isRotated: boolean): string {
  const { component, share, positive, negative } = ends;
  return say(negative.length > 0 ? 'meaning.both' : 'meaning.positive', {
    component: scoreTitle(component, share, isRotated),
    positive,
    negative,
  });
}

const TWO_DECIMALS = { from: 0.05, to: 100 };
const threeDigits = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

export function formatSignificant(value: number): string {
  const isExtreme = value !== 0 && (Math.abs(value) < 1e-4 || Math.abs(value) >= 1e6);
  return (isExtreme ? value.toExponential(1) : threeDigits.format(value)).replaceAll('-', '−');
}

/** Short enough for a bar's end or a cell. `largest` decides the form, so that neighbours agree. */
export function formatBrief(value: number, largest = 1): string {
  if (largest < TWO_DECIMALS.from || largest >= TWO_DECIMALS.to) return formatSignificant(value);
  return value
    .toFixed(2)
    .replace(/^-(?=0\.00$)/, '')
    .replace('-', '−');
}
