// The leading components alone, without ever forming the covariance matrix.
import {
  blockLanczos,
  LEAST_SURE,
  removeAlong,
  type Estimates,
} from '#shared/numeric/block-lanczos';
import { rowRange, sumOf, type Matrix } from '#shared/numeric/matrix';
import { PANEL } from '#shared/numeric/scatter-times';
import type { Decomposition } from './fit';
import type { KChoice } from './settings';
import { chooseK, spectrumOf } from './spectrum';

/** With fewer vectors than this, the estimates say too little about where a threshold lies. */
const FEWEST_FOR_FORECAST = 48;
const TIE = 1e-9;

export interface Covariance {
  features: number;
  /** How many eigenvalues there are: min(n − 1, p). */
  length: number;
  totalVariance: number;
  /** S·v for each row v. */
  times: (vectors: Matrix) => Promise<Matrix>;
}

/** Null as soon as it shows that a threshold takes more than `most` components. */
export async function solveLeading(
  covariance: Covariance,
  wanted: KChoice,
  most: number,
  report: (share: number) => void,
  // A larger block takes fewer passes, but far more products in all.
  blockSize = PANEL,
): Promise<Decomposition | null> {
  const { features, length, totalVariance, times } = covariance;
  const countIn = (values: Float64Array) =>
    Math.min(length, 'k' in wanted ? wanted.k : forecast(values, totalVariance, wanted.variance));
  for await (const found of blockLanczos(features, blockSize, times, countIn)) {
    const { values, vectors, progress } = found;
    const canTell = 'variance' in wanted && values.length >= FEWEST_FOR_FORECAST;
    if (canTell && countIn(values) > most) return null;
    report(progress);
    if (progress < 1) continue;
    const k = vectors.rows;
    const isTied = (value: number, at: number) =>
      at + blockSize < k && value - values[at + blockSize - 1] <= TIE * value;
    // A value that fills a whole block may be repeated more often than the block could show.
    if (values.some(isTied)) return solveLeading(covariance, wanted, most, report, 2 * blockSize);
    await refindSmall(covariance, found, report);
    const spectrum = spectrumOf(values.subarray(0, k), k < length ? totalVariance : undefined);
    return {
      ...spectrum,
      nextValue: values.at(k),
      components: {
        ...vectors,
        rows: spectrum.maxK,
        values: vectors.values.subarray(0, spectrum.maxK * features),
      },
    };
  }
  throw new Error('The leading components did not settle in a basis that spans everything');
}

/** Components that the first ones dwarf are found anew with those taken out, and are written over. */
async function refindSmall(
  covariance: Covariance,
  { values, vectors }: Estimates,
  report: (share: number) => void,
): Promise<void> {
  const { maxK } = spectrumOf(values.subarray(0, vectors.rows));
  const sure = values.filter((value) => value >= LEAST_SURE * values[0]).length;
  if (sure >= maxK) return;
  const large = rowRange(vectors, 0, sure);
  const apart = (block: Matrix) => {
    removeAlong(large, block);
    return block;
  };
  const times = async (block: Matrix) =>
    apart(await covariance.times(apart({ ...block, values: block.values.slice() })));
  const k = maxK - large.rows;
  const small = await solveLeading({ ...covariance, times }, { k }, k, report);
  if (!small) return;
  values.set(small.eigenvalues, large.rows);
  vectors.values.set(apart(small.components).values, large.values.length);
}

/** The k that reaches a share. Beyond the better half of the estimates, it is the least that could. */
function forecast(values: Float64Array, totalVariance: number, share: number): number {
  const trusted = values.subarray(0, Math.ceil(values.length / 2));
  const lacking = share * totalVariance - sumOf(trusted);
  const spectrum = spectrumOf(trusted, totalVariance);
  if (lacking <= 0 || spectrum.maxK < trusted.length) return chooseK(spectrum, { variance: share });
  return trusted.length + Math.ceil(lacking / trusted[trusted.length - 1]);
}
