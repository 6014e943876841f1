import { scoreTitle } from '#shared/charts/rows/scores-figure';
import { nameIn } from '#shared/decompose/component-name';
import { say } from '#shared/messages/say';
import type { ComponentEnds, NamedWeights, Weights } from '#shared/protocol/questions/meaning';

type Kind = Pick<Weights, 'kind' | 'isRotated' | 'componentNames'>;

const paramsOf = ({ kind, isRotated }: Kind) => ({ kind, rotated: String(!!isRotated) });

export const weightsTitle = (weights: Kind): string => say('weights.title', paramsOf(weights));

export const weightAxisTitle = (weights: Kind): string => say('weights.axis', paramsOf(weights));

export const titleOfOne = (weights: Kind, component: number): string =>
  say('weights.titleOfOne', { ...paramsOf(weights), name: nameIn(weights, component) });

/** Null when every feature is shown. */
export const pickedCaption = ({ names, total, isSeries }: NamedWeights): string | null =>
  names.length < total
    ? say(isSeries ? 'weights.spaced' : 'weights.picked', { count: names.length, total })
    : null;

export function endsSentence(ends: ComponentEnds): string {
  const { component, share, positive, negative } = ends;
  const side = negative.length === 0 ? 'positive' : positive.length === 0 ? 'negative' : 'both';
  return say(`meaning.${side}`, {
    component: scoreTitle(component, share, ends),
    positive,
    negative,
  });
}
