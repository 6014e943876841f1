import { scoreProjection } from '#shared/decompose/basis';
import type { Model } from '#shared/decompose/model';
import type { Payload } from '#shared/protocol/contract';

export type Scoring = Pick<Payload<'scorePoints'>, 'scores' | 'k' | 'rotation'>;

export function projectionFor(model: Model, scoring: Scoring, components: readonly number[]) {
  const { scores, k = 1, rotation } = scoring;
  return scoreProjection(model, { k, scores, rotation }, components);
}

export function deviationOf({ spectrum }: Model, { scores, rotation }: Scoring, component: number) {
  const isUnit = rotation === 'varimax' || scores === 'whitened';
  return isUnit ? 1 : Math.sqrt(spectrum.eigenvalues[component]);
}
