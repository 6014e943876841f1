import { percentKept, percentLost } from '#shared/decompose/percent';
import { rankOf, reaches } from '#shared/decompose/spectrum';
import type { OutcomeCurve } from '#shared/diagnose/outcome/outcome-curve';
import { scoreAt } from '#shared/diagnose/outcome/outcome-text';
import { joinSentences, say } from '#shared/messages/say';
import type { AnalysisSummary } from '#shared/protocol/parts/replies';
import type { NoteCode } from '#shared/table/note';

type Result = Pick<AnalysisSummary, 'spectrum' | 'features' | 'heldOut' | 'notes'>;

/** What an aim's k rests on. */
export interface Reason {
  recommended?: { k: number; low: number; high: number } | null;
  outcome?: OutcomeCurve | null;
  /** The aim's k is still being found. */
  isSettling?: boolean;
  /** Only the leading components have been found so far. */
  isCompleting?: boolean;
}

function sayReason({ recommended, outcome, isSettling, isCompleting }: Reason): string | null {
  if (isCompleting) return say('reduce.why.completing');
  if (isSettling) return say('reduce.why.settling');
  // A warning says it.
  if (recommended?.k === 0) return null;
  if (recommended) {
    const { k, low, high } = recommended;
    return say(low === high ? 'reduce.why.agreed' : 'reduce.why.structure', { k, low, high });
  }
  if (!outcome) return null;
  const { column, kind, enoughK } = outcome;
  return say('reduce.why.outcome', { column, kind, score: scoreAt(outcome, enoughK) });
}

/** The result in words. With neither a threshold nor a reason, k was chosen outright. */
export function resultText(
  { spectrum, features, heldOut, notes }: Result,
  k: number,
  threshold?: number,
  reason: Reason = {},
) {
  const share = percentKept(spectrum.cumulative[k - 1], threshold);
  const lost = percentLost(spectrum.errorRatios[k - 1], threshold);
  const has = (wanted: NoteCode) => notes.some(({ code }) => code === wanted);
  const atMost = has('hiddenComponents')
    ? 'hidesMore'
    : has('nearlyDependent')
      ? 'nearlyAll'
      : 'everything';
  const isByThreshold = threshold !== undefined && reaches(spectrum, threshold);
  const sentences = [
    isByThreshold ? say('reduce.why.variance', { threshold }) : sayReason(reason),
    k !== rankOf(spectrum) ? say('reduce.byCount', { k, lost }) : say(`reduce.${atMost}`),
  ];
  if (heldOut) {
    const { rows, errorRatios } = heldOut;
    sentences.push(say('holdout.result', { rows, lost: percentLost(errorRatios[k - 1]) }));
  }
  return {
    headline: say('common.result', { k, share, features: features.length }),
    explanation: joinSentences(sentences),
  };
}
