import type { Aim, Evidence } from '#shared/diagnose/aim';
import { curveIn, type OutcomeCurve } from '#shared/diagnose/outcome/outcome-curve';
import { formatScore, sayOutcomeMethod, scoreAt } from '#shared/diagnose/outcome/outcome-text';
import { recommend } from '#shared/diagnose/rules/recommend';
import { sayRange } from '#shared/diagnose/rules/rule-text';
import { joinSentences, say } from '#shared/messages/say';
import { printable } from './terminal';
import { textTable } from './text-table';

/** With an outcome the recommendation is for predicting it, unless the aim is structure. */
export function aimAsJson(evidence: Evidence, aim?: Aim) {
  const [curve, structure] = [curveIn(evidence.outcome), recommend(evidence.suggestions)];
  const recommended =
    curve && aim !== 'structure'
      ? { k: curve.enoughK, low: curve.enoughK, high: curve.bestK, purpose: 'outcome' }
      : structure && { ...structure, purpose: 'structure' };
  return { recommended, ...(curve && { outcome: curve }) };
}

/** A line for each recommendation that the evidence holds. */
export function aimAsText(evidence: Evidence): string {
  const [curve, structure] = [curveIn(evidence.outcome), recommend(evidence.suggestions)];
  const lines = [
    structure && [
      say('cli.aim.structure', { k: structure.k }),
      sayRange(structure, evidence.suggestions),
    ],
    curve && [outcomeSentence(curve), sayOutcomeMethod(curve)],
  ];
  return printable(lines.map((line) => (line ? `${joinSentences(line)}\n` : '')).join(''));
}

function outcomeSentence(curve: OutcomeCurve): string {
  const { column, kind, enoughK: k, bestK } = curve;
  const [score, best] = [scoreAt(curve, k), scoreAt(curve, bestK)];
  const baseline = formatScore(kind, curve.baseline);
  return say('cli.aim.outcome', { column, kind, k, score, best, bestK, baseline });
}

export function curveAsText({ kind, scores, standardErrors, enoughK }: OutcomeCurve): string {
  const rows = scores.map((score, at) => [
    `${at + 1}${at + 1 === enoughK ? ' *' : ''}`,
    score.toFixed(3),
    standardErrors[at].toFixed(3),
  ]);
  return textTable([say('cli.aim.headings', { kind }).split('|'), ...rows], 1);
}
