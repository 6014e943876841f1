import { correlationOf } from '#shared/decompose/basis';
import { titlesOf } from '#shared/decompose/component-name';
import { plainModel, type Model } from '#shared/decompose/model';
import { endOf, matchingNames, peaksOf, strongestFeatures } from '#shared/decompose/strongest';
import { weightsOf, type WeightKind } from '#shared/decompose/weights';
import { evenlySpaced } from '#shared/numeric/evenly-spaced';
import { pickValues } from '#shared/numeric/matrix';
import { levelsTogether } from '#shared/prepare/categories';
import { signedNames } from '#shared/prepare/signed-names';
import type { ComponentEnds, NamedWeights, Weights } from '#shared/protocol/questions/meaning';
import { featureNames, type Analysis } from '#engine/fit/analysis';

type Wanted = { model: Model; kind: WeightKind; components: number[]; isSeries?: boolean };

const NAMED_AT_AN_END = 3;
/** A feature with less than this share of a component's largest weight is not a strong one. */
const LEAST_STRENGTH = 0.3;

export function allWeights({ model, kind, components }: Wanted): Weights {
  const { basis } = kind === 'components' && model.basis.turn ? plainModel(model) : model;
  return {
    kind,
    ...titlesOf(basis),
    components,
    shares: components.map((component) => basis.shares[component]),
    values: components.map((component) => weightsOf(model, kind, component)),
    correlation: correlationOf(basis, components[0], components[1] ?? components[0]),
  };
}

export function namedWeights(analysis: Analysis, all: Weights, features: number[]): NamedWeights {
  return {
    ...all,
    values: all.values.map((weights) => pickValues(weights, features)),
    names: signedNames(analysis.fit.pipeline, features),
    total: analysis.fit.pipeline.features.length,
  };
}

export function strongestWeights(
  analysis: Analysis,
  { search = '', most, ...wanted }: Wanted & { search?: string; most: number },
): NamedWeights & { features: number[] } {
  const all = allWeights(wanted);
  const among = matchingNames(featureNames(analysis), search);
  const { isSeries } = wanted;
  const features = isSeries
    ? evenlySpaced(among, most)
    : levelsTogether(strongestFeatures(all.values, among, most), analysis.fit.pipeline.features);
  return { ...namedWeights(analysis, all, features), total: among.length, isSeries, features };
}

export function componentEnds(analysis: Analysis, wanted: Wanted): ComponentEnds[] {
  const all = allWeights(wanted);
  const { components, shares, values } = all;
  return values.map((weights, at) => {
    const ends = ([1, -1] as const).map((sign) =>
      endOf(weights, sign, NAMED_AT_AN_END, wanted.isSeries ? peaksOf(weights, sign) : undefined),
    );
    const sizeOf = (feature: number) => Math.abs(weights[feature]);
    const least = LEAST_STRENGTH * Math.max(...ends.flat().map(sizeOf));
    const [positive, negative] = ends.map((end) =>
      signedNames(
        analysis.fit.pipeline,
        end.filter((feature) => sizeOf(feature) >= least),
      ),
    );
    return { ...titlesOf(all), component: components[at], share: shares[at], positive, negative };
  });
}
