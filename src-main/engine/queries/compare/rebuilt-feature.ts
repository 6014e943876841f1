import { rowOf, zeros } from '#shared/numeric/matrix';
import { multiplyTransposed } from '#shared/numeric/products';
import { fromZ, undoingOf } from '#shared/prepare/pipeline';
import type { RebuiltFeature } from '#shared/protocol/questions/compare';
import type { Analysis } from '#engine/fit/analysis';
import type { Work } from '#engine/runtime/work';
import { byK } from './by-k';
import { sampleOf } from './sample';

export async function rebuiltFeature(
  analysis: Analysis,
  { feature, ks }: { feature: number; ks: readonly number[] },
  work: Work,
): Promise<RebuiltFeature> {
  const {
    pipeline,
    decomposition: { components },
  } = analysis.fit;
  const { rows, z } = await sampleOf(analysis, work);
  // ẑᵢ = z · (row i of Vₖ·Vₖᵀ), so one feature is rebuilt without the scores or the others.
  const weights = zeros(ks.length, z.columns);
  ks.forEach((k, at) => {
    const weight = rowOf(weights, at);
    for (let j = 0; j < k; j++) {
      const entries = rowOf(components, j);
      for (let i = 0; i < weight.length; i++) weight[i] += entries[feature] * entries[i];
    }
  });
  const rebuilt = multiplyTransposed(weights, z);
  const inOwnUnits = fromZ(pipeline, undoingOf(pipeline), feature);
  return {
    rows,
    original: Float64Array.from(rows, (_, at) => inOwnUnits(rowOf(z, at)[feature])),
    rebuilt: byK(ks, (at) => rowOf(rebuilt, at).map(inOwnUnits)),
  };
}
