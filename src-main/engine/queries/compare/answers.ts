import type { ByK, compareQuestions } from '#shared/protocol/questions/compare';
import type { Analysis } from '#engine/fit/analysis';
import type { Answerers } from '#engine/queries/gather/answerer';
import { checkFeatures, checkK, checkRows } from '#engine/queries/gather/checks';
import { remembered } from '#engine/runtime/remembered';
import { byK } from './by-k';
import { featureErrors } from './feature-errors';
import { featureLosses, lossMap } from './feature-losses';
import { neighboursKept } from './neighbours-kept';
import { rebuiltFeature } from './rebuilt-feature';
import { rebuiltRow } from './rebuilt-row';
import { labelBytes, rowNamed } from './row-names';
import { sampleOf } from './sample';
import { stabilities } from './stability';
import { worstRows } from './worst-rows';

function checked(analysis: Analysis, ks: number[]): number[] {
  checkK(analysis, Math.max(...ks));
  return ks;
}

async function inTurn<Value>(ks: number[], find: (k: number) => Promise<Value>) {
  const found: ByK<Value> = {};
  for (const k of ks) found[k] = await find(k);
  return found;
}

const rmseAt = remembered((analysis: Analysis, work, k) => featureErrors(analysis, k, work));

export const compareAnswers: Answerers<keyof typeof compareQuestions> = {
  featureLosses(analysis, { ks }) {
    const losses = featureLosses(analysis, checked(analysis, ks));
    return byK(ks, (at) => losses[at]);
  },
  featureRmse: (analysis, { ks }, work) =>
    inTurn(checked(analysis, ks), (k) => rmseAt(analysis, work, k)),
  lossMap: (analysis, { pick }, work) => lossMap(analysis, pick, work),
  neighboursKept: async (analysis, { ks }, work) => ({
    shares: await inTurn(checked(analysis, ks), (k) => neighboursKept(analysis, work, k)),
    searched: (await sampleOf(analysis, work)).rows.length,
  }),
  async stability(analysis, { ks }, work) {
    const found = await stabilities(analysis, checked(analysis, ks), work);
    return byK(ks, (at) => found[at]);
  },

  rebuiltFeature(analysis, { feature, ks }, work) {
    checkFeatures(analysis, [feature]);
    return rebuiltFeature(analysis, { feature, ks: checked(analysis, ks) }, work);
  },
  rebuiltRow(analysis, { row, ks, as }, work) {
    checkRows(analysis, [row ?? 0]);
    return rebuiltRow(analysis, { row, ks: checked(analysis, ks), as }, work);
  },
  async worstRows(analysis, { ks }, work) {
    const lists = await worstRows(analysis, checked(analysis, ks), work);
    return byK(ks, (at) => lists[at]);
  },
  rowNamed: (analysis, { name }, work) => rowNamed(analysis, name, work),
  labelBytes: (analysis) => labelBytes(analysis),
};
