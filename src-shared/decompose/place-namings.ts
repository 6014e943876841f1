// A refit can reorder components, turn them round or change them. A name goes with the meaning.
import { evenlySpaced } from '#shared/numeric/evenly-spaced';
import { dot, sumOfSquares } from '#shared/numeric/matrix';
import type { Model } from './model';
import { placedOf, type Likeness, type Naming } from './naming';
import { firstComponents } from './project';
import { strongestFeatures } from './strongest';
import { weightsOf } from './weights';

const REMEMBERED = { spaced: 60, strongest: 20 };
/** Factor analysts' bar for the same factor. Two that have merged into one still reach 0.93. */
const LEAST_SIMILARITY = 0.95;
/** How far down the order a component is followed. */
const FARTHEST_MOVE = 20;

/** Correlations, unlike loadings, stay comparable when the scaling changes. */
export function likenessOf(model: Model, component: number): Likeness {
  const correlations = weightsOf(model, 'correlations', component);
  const all = [...correlations.keys()];
  const features = new Set([
    ...evenlySpaced(all, REMEMBERED.spaced),
    ...strongestFeatures([correlations], all, REMEMBERED.strongest),
  ]);
  const sign = model.basis.signOf(component);
  return [...features].map((feature) => [
    model.pipeline.features[feature].name,
    Number((sign * correlations[feature]).toFixed(3)) || 0,
  ]);
}

/** Gives each naming to the component of an unnamed model that is most like it, if any is. */
export function placeNamings(model: Model, namings: readonly Naming[]) {
  const last = Math.max(...namings.map(({ component }) => component));
  const candidates = firstComponents(
    Math.min(model.basis.count, Math.max(last + FARTHEST_MOVE, 0)),
  );
  const compare = namings.some(({ likeness }) => likeness) ? comparer(model, candidates) : null;
  const pairs = namings.flatMap(({ likeness, component: own }, at) => {
    const similarities = likeness ? compare?.(likeness) : candidates.map((j) => +(j === own));
    return (similarities ?? []).map((similarity, component) => ({ at, component, similarity }));
  });
  const placed: (Naming | null)[] = namings.map(() => null);
  const taken = new Set<number>();
  for (const { at, component, similarity } of pairs
    .filter(({ similarity }) => Math.abs(similarity) >= LEAST_SIMILARITY)
    .sort((a, b) => Math.abs(b.similarity) - Math.abs(a.similarity))) {
    if (placed[at] || taken.has(component)) continue;
    const { name, isFlipped } = namings[at];
    placed[at] = { component, name, isFlipped: isFlipped !== similarity < 0, likeness: null };
    taken.add(component);
  }
  return {
    ...placedOf(placed.filter((each) => each !== null)),
    places: placed.map((each) => each?.component ?? null),
  };
}

/** 2·a·b / (a·a + b·b) on the features that both fits have: 1 for the same, −1 for the opposite. */
function comparer(model: Model, candidates: number[]) {
  const places = new Map(model.pipeline.features.map(({ name }, at) => [name, at]));
  const correlations = candidates.map((j) => weightsOf(model, 'correlations', j));
  const valuesOf = (likeness: Likeness) => Float64Array.from(likeness, ([, value]) => value);
  return (likeness: Likeness): number[] => {
    const shared = likeness.filter(([name]) => places.has(name));
    const then = valuesOf(shared);
    // With most of what defined it gone, nothing can be said to be the same component.
    if (sumOfSquares(then) <= sumOfSquares(valuesOf(likeness)) / 2) return [];
    return correlations.map((all) => {
      const now = Float64Array.from(shared, ([name]) => all[places.get(name) ?? 0]);
      return (2 * dot(then, now)) / (sumOfSquares(then) + sumOfSquares(now));
    });
  };
}
