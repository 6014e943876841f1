import { spectrumIn } from '#shared/decompose/fit';
import { costOf, MOST_COST } from '#shared/diagnose/rules/cost';
import { FOLDS } from '#shared/diagnose/rules/folds';
import { gavishDonoho } from '#shared/diagnose/rules/gavish-donoho';
import {
  isConstrained,
  noSuggestion,
  RULES,
  type Rule,
  type RuleOutcome,
} from '#shared/diagnose/rules/rule';
import { brokenStick, kaiser } from '#shared/diagnose/rules/thresholds';
import type { Analysis } from '#engine/fit/analysis';
import { unlessOutsideStep } from '#engine/fit/check-steps';
import { remembered } from '#engine/runtime/remembered';
import type { Work } from '#engine/runtime/work';
import { crossValidate } from './cross-validate';
import { parallelAnalysis } from './parallel-analysis';
import { shapeOf, tasksOf } from './tasks-of';
import { isSmoothed, unsmoothed } from './unsmoothed';

const slowRules = {
  parallel: remembered(parallelAnalysis),
  crossValidation: remembered(crossValidate),
};

/** It needs only the analysis's spectrum and rows, however few components that holds. */
export async function suggestK(analysis: Analysis, rule: Rule, work: Work): Promise<RuleOutcome> {
  const spectrum = spectrumIn(analysis.fit.decomposition);
  const shape = shapeOf(analysis);
  if (!spectrum.isComplete) return noSuggestion('needsWholeSpectrum');
  if (spectrum.eigenvalues.length === 1) return noSuggestion('oneComponent');
  if (rule === 'kaiser') return kaiser(spectrum, shape.features);
  if (rule === 'brokenStick') return brokenStick(spectrum);
  // The other rules take the noise of each feature to be its own.
  if (isSmoothed(analysis)) return suggestUnsmoothed(analysis, rule, work);
  const hasCategories = analysis.fit.pipeline.categories.length > 0;
  if (rule === 'gavishDonoho') {
    // What ties the features together leaves zeros, which are no part of the noise.
    const isTied = hasCategories || isConstrained(spectrum.maxK, shape.features);
    const features =
      isTied && spectrum.maxK < spectrum.eigenvalues.length ? spectrum.maxK : shape.features;
    const eigenvalues = spectrum.eigenvalues.slice(0, features);
    return gavishDonoho({ ...spectrum, eigenvalues }, { ...shape, features });
  }
  if (hasCategories) return noSuggestion('hasCategories');
  if (rule === 'minka') return tasksOf(rule, analysis, work).run('minka', { spectrum, shape });

  if (rule === 'parallel' && analysis.fit.pipeline.preparation.scale !== 'standard')
    return noSuggestion('needsStandard');
  if (rule === 'crossValidation' && shape.rows < FOLDS)
    return noSuggestion('tooFewRows', { rows: shape.rows, fewest: FOLDS });
  if (costOf(rule, shape) > MOST_COST) return noSuggestion('tooCostly', { ...shape });
  return (
    (await unlessOutsideStep(slowRules[rule](analysis, work))) ?? noSuggestion('foldOutsideStep')
  );
}

async function suggestUnsmoothed(analysis: Analysis, rule: Rule, work: Work): Promise<RuleOutcome> {
  const rough = await unsmoothed(analysis, work);
  if (!rough) return noSuggestion('smoothed');
  const outcome = await suggestK(rough, rule, work);
  if (outcome.k === null) return outcome;
  const k = Math.min(outcome.k, analysis.fit.decomposition.maxK);
  return { ...outcome, k, isUnsmoothed: true };
}

export async function suggestAll(
  analysis: Analysis,
  work: Work,
  rules: readonly Rule[] = RULES,
): Promise<[Rule, RuleOutcome][]> {
  const outcomes: [Rule, RuleOutcome][] = [];
  for (const rule of rules) outcomes.push([rule, await suggestK(analysis, rule, work)]);
  return outcomes;
}
