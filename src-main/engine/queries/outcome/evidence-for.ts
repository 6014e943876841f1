import { aimOf, type Evidence } from '#shared/diagnose/aim';
import { TRUSTED_RULES } from '#shared/diagnose/rules/recommend';
import type { Rule } from '#shared/diagnose/rules/rule';
import type { Setup } from '#shared/protocol/setup';
import type { Analysis } from '#engine/fit/analysis';
import { suggestAll } from '#engine/queries/rules/suggest-k';
import type { Work } from '#engine/runtime/work';
import { scoreOutcome } from './score-outcome';

/** As much as the setup's aim and label call for, unless more rules are asked for. */
export async function evidenceFor(
  analysis: Analysis,
  { keep, outcome }: Pick<Setup, 'keep' | 'outcome'>,
  work: Work,
  rules: readonly Rule[] = aimOf(keep) === 'structure' ? TRUSTED_RULES : [],
): Promise<Evidence> {
  return {
    suggestions: Object.fromEntries(await suggestAll(analysis, work, rules)),
    outcome: outcome && (await scoreOutcome(analysis, outcome, work)),
  };
}
