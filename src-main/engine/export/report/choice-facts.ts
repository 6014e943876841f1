import { aimedK, type Evidence } from '#shared/diagnose/aim';
import { rankOf } from '#shared/decompose/spectrum';
import { pinnedKsOf } from '#shared/diagnose/compare/pins';
import { curveIn } from '#shared/diagnose/outcome/outcome-curve';
import type { Setup } from '#shared/protocol/setup';
import type { Analysis } from '#engine/fit/analysis';
import { featureLosses } from '#engine/queries/compare/feature-losses';
import { measureChoices } from '#engine/queries/compare/measure-choices';
import { sampleOf } from '#engine/queries/compare/sample';
import { adequacyOf } from '#engine/queries/meaning/adequacy';
import type { Work } from '#engine/runtime/work';

const MOST_LOSERS = 6;

/** The chosen k beside those that are `compared`, or else pinned. */
export async function choiceFacts(
  analysis: Analysis,
  {
    k,
    setup,
    compared,
    evidence,
  }: { k: number; setup: Setup; compared?: number[]; evidence: Evidence },
  work: Work,
) {
  const others =
    compared ?? pinnedKsOf(setup.pins, analysis.fit.decomposition, aimedK(setup.keep, evidence));
  const ks = [...new Set([k, ...others])].sort((a, b) => a - b);
  const choices = await measureChoices(analysis, ks, work, curveIn(evidence.outcome)?.scores);
  const searched = (await sampleOf(analysis, work)).rows.length;
  const adequacy = await adequacyOf(analysis, work);
  return { choices, searched, losses: lossesOf(analysis, k, ks), adequacy };
}

/** At the rank no feature loses anything, so the k before it gives the order. */
function lossesOf(analysis: Analysis, k: number, ks: number[]) {
  const at = ks.indexOf(k) - Number(k === rankOf(analysis.fit.decomposition));
  if (at < 0) return null;
  const losses = featureLosses(analysis, ks);
  const worst = losses[at].worst.slice(0, MOST_LOSERS);
  return { k: ks[at], worst, shares: losses.map(({ shares }) => shares) };
}
