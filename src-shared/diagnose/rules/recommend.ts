import type { Rule, RuleOutcome } from './rule';

/** The rules that find a planted rank most often, the best first. */
export const TRUSTED_RULES: Rule[] = ['crossValidation', 'gavishDonoho', 'parallel'];

export type Suggestions = Partial<Record<Rule, RuleOutcome>>;

export const answeringRules = (suggestions: Suggestions) =>
  TRUSTED_RULES.filter((rule) => typeof suggestions[rule]?.k === 'number');

/** Any of these may be 0: nothing stands out from noise. */
export interface Recommendation {
  k: number;
  low: number;
  high: number;
}

/** The median of the trusted rules, or of fewer than three the best. Null where none applies. */
export function recommend(suggestions: Suggestions): Recommendation | null {
  const ks = TRUSTED_RULES.flatMap((rule) => suggestions[rule]?.k ?? []);
  if (ks.length === 0) return null;
  const k = ks.length === 3 ? [...ks].sort((a, b) => a - b)[1] : ks[0];
  return { k, low: Math.min(...ks), high: Math.max(...ks) };
}

export const restsOnUnsmoothed = (suggestions: Suggestions): boolean =>
  Object.values(suggestions).some((outcome) => 'isUnsmoothed' in outcome);

/**
 * The most that noise gives each component, by parallel analysis or Gavish–Donoho: whichever comes
 * nearer to the recommendation, so that the line does not gainsay it.
 */
export function noiseIn(suggestions: Suggestions): number[] | null {
  const wanted = recommend(suggestions)?.k ?? 0;
  const lines = [suggestions.parallel, suggestions.gavishDonoho].flatMap((rule) =>
    rule && rule.k !== null && !rule.isUnsmoothed && rule.curve.kind === 'thresholds'
      ? { levels: rule.curve.thresholds, distance: Math.abs(rule.k - wanted) }
      : [],
  );
  return lines.sort((a, b) => a.distance - b.distance).at(0)?.levels ?? null;
}
