import { joinSentences, say } from '#shared/messages/say';
import type { OutcomeCurve, OutcomeKind, OutcomeReason } from './outcome-curve';

/** A score that falls short of perfect never looks perfect. */
export function formatScore(kind: OutcomeKind, score: number): string {
  const isNearly = score > 0.99 && score < 1;
  const thousandths = Math.min(Math.round(score * 1000), 999);
  if (kind === 'classes') return `${isNearly ? thousandths / 10 : Math.round(score * 100)}%`;
  const text = isNearly ? String(thousandths / 1000) : (Math.round(score * 100) / 100).toFixed(2);
  return text.replace('-', '−');
}

/** With a digit more, for scores that are held against each other. */
export function formatScoreFinely(kind: OutcomeKind, score: number): string {
  const thousandths = score < 1 ? Math.min(Math.round(score * 1000), 999) : 1000;
  if (kind === 'classes') return `${(thousandths / 10).toFixed(1)}%`;
  return (thousandths / 1000).toFixed(3).replace('-', '−');
}

export const scoreAt = ({ kind, scores }: OutcomeCurve, k: number): string =>
  formatScore(kind, scores[k - 1]);

export const sayReason = ({ code, params }: OutcomeReason): string =>
  say(`outcome.reason.${code}`, params);

/** The rows, the folds and the seed. */
export function sayOutcomeMethod({ rows, sampledFrom, folds, foldBy, seed }: OutcomeCurve): string {
  return joinSentences([
    say('outcome.method', { rows, folds, seed }),
    sampledFrom !== null && say('outcome.sampled', { total: sampledFrom }),
    foldBy !== null && say('outcome.grouped', { foldBy }),
  ]);
}
