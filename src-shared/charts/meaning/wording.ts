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
