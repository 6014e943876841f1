import { aimOf } from '#shared/diagnose/aim';
import { curveIn, type OutcomeCurve } from '#shared/diagnose/outcome/outcome-curve';
import { formatScore, scoreAt } from '#shared/diagnose/outcome/outcome-text';
import {
  recommend,
  restsOnUnsmoothed,
  TRUSTED_RULES,
  type Suggestions,
} from '#shared/diagnose/rules/recommend';
import { joinList, say, type Sentences } from '#shared/messages/say';
import type { ReportFacts } from './facts';

/** What k was chosen for and on what evidence, for a paper. A threshold speaks for itself. */
export function aimSentences({ setup, evidence, k }: ReportFacts): Sentences {
  const [aim, curve] = [aimOf(setup.keep), curveIn(evidence.outcome)];
  return [
    ...(aim === 'structure' ? ofStructure(evidence.suggestions) : []),
    aim === 'outcome' && curve && say('report.aim.outcome', { column: curve.column }),
    ...(curve ? ofOutcome(curve, k) : []),
  ];
}

function ofStructure(suggestions: Suggestions): Sentences {
  const answers = TRUSTED_RULES.flatMap((rule) => {
    const k = suggestions[rule]?.k ?? null;
    return k === null ? [] : say('report.aim.answer', { rule, k });
  });
  const count = answers.length;
  return [
    count > 0 && say('report.aim.structure', { count, answers: joinList(answers) }),
    count > 0 && restsOnUnsmoothed(suggestions) && say('report.aim.unsmoothed'),
    recommend(suggestions)?.k === 0 && say('report.aim.onlyNoise'),
  ];
}

function ofOutcome(curve: OutcomeCurve, k: number): Sentences {
  const { column, kind, folds, rows, seed, sampledFrom, foldBy, bestK } = curve;
  const error = curve.standardErrors[bestK - 1];
  return [
    say('report.aim.scored', { column, kind, folds, rows, seed }),
    sampledFrom !== null && say('report.aim.sampled', { total: sampledFrom }),
    foldBy !== null && say('report.aim.grouped', { foldBy }),
    k <= curve.scores.length &&
      k !== bestK &&
      say('report.aim.atK', { k, score: scoreAt(curve, k) }),
    say('report.aim.best', {
      k: bestK,
      score: scoreAt(curve, bestK),
      error: kind === 'classes' ? `${(100 * error).toFixed(1)}%` : error.toFixed(3),
      baseline: formatScore(kind, curve.baseline),
    }),
  ];
}
