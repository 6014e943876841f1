import { basisOf, plainLoadings } from '#shared/decompose/basis';
import type { Fit } from '#shared/decompose/fit';
import type { Model } from '#shared/decompose/model';
import { placeNamings } from '#shared/decompose/place-namings';
import { hasRotation, type Rotation, type Scoring } from '#shared/decompose/settings';
import { isApplied, type Projected } from '#engine/fit/analysis';
import { remembered } from '#engine/runtime/remembered';
import type { Work } from '#engine/runtime/work';
import { checkK } from './checks';

/** With k²·p under this, a rotation is done before a thread would have started. */
const THREADED_STEPS = 50_000;

/** Every chart and page asks for the same rotation, so they share one run. */
const rotationOf = remembered((fit: Fit, { pool, signal }, key: string) => {
  const [k, rotation] = JSON.parse(key) as [number, Rotation];
  const features = fit.pipeline.features.length;
  const loadings = plainLoadings(fit.decomposition, k);
  return pool.run(
    'rotate',
    { loadings, rotation },
    { threaded: k * k * features > THREADED_STEPS, signal },
  );
});

/** Resolves k, the rotation, flips and names. A saved model has settled them. */
export async function modelFor(
  subject: Projected,
  { k = 1, scores = 'centred', rotation, namings = [] }: Partial<Scoring>,
  work: Work,
): Promise<Model> {
  if (isApplied(subject)) return subject.fit;
  const { fit } = subject;
  checkK(subject, k);
  const rotated = hasRotation({ rotation })
    ? await rotationOf(fit, work, JSON.stringify([k, rotation]))
    : null;
  const scoring = { k, scores, rotation };
  const unnamed = { ...fit, basis: basisOf(fit.decomposition, scoring, rotated) };
  const placed = placeNamings(unnamed, namings);
  return { ...fit, basis: basisOf(fit.decomposition, { ...scoring, ...placed }, rotated) };
}
