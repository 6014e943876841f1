import type { CodesOf } from '#shared/messages/problem';

export const RULES = [
  'kaiser',
  'brokenStick',
  'parallel',
  'gavishDonoho',
  'minka',
  'crossValidation',
] as const;
export type Rule = (typeof RULES)[number];

/** Of the rows and features that were fitted. */
export interface Shape {
  rows: number;
  features: number;
}

/** Why a rule has no answer. It is worded by the message `rules.reason.CODE`. */
export interface RuleReason {
  code: CodesOf<'rules.reason'>;
  params: Record<string, number>;
}

/** What a rule looked at. */
export type RuleCurve =
  /** Entry i belongs to component i + 1, which is kept if it passes its threshold. */
  | { kind: 'thresholds'; eigenvalues: number[]; thresholds: number[] }
  /** Entry i is the log evidence for k = i + 1. */
  | { kind: 'evidence'; evidence: number[] }
  /** Entry k is the error with k components, as a share of that with none. */
  | { kind: 'errors'; errors: number[] };

export interface Suggestion {
  /** From 0, which means that nothing stands out from noise, to the rank. */
  k: number;
  curve: RuleCurve;
  /** Only for a random rule. The runs of cross-validation are the folds that it predicts. */
  random?: { runs: number; seed: number };
  /** The rule looked at the table without the steps that smooth it, and so does the curve. */
  isUnsmoothed?: true;
}

export type RuleOutcome = Suggestion | { k: null; reason: RuleReason };

export function noSuggestion(code: RuleReason['code'], params: RuleReason['params'] = {}) {
  return { k: null, reason: { code, params } };
}

/** Whether a few constraints tie the features, as in rows that sum to 100. */
export const isConstrained = (rank: number, features: number): boolean =>
  rank < features && rank > 2 * (features - rank);
