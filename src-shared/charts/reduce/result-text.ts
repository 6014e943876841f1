import { percentKept, percentLost } from '#shared/decompose/percent';
import { joinSentences, say } from '#shared/messages/say';
import type { AnalysisSummary } from '#shared/protocol/parts/replies';

type Result = Pick<AnalysisSummary, 'spectrum' | 'features' | 'heldOut' | 'notes'>;

/** The result in words. `threshold` is undefined when k was chosen outright. */
export function resultText(
  { spectrum, features, heldOut, notes }: Result,
  k: number,
  threshold?: number,
) {
  const share = percentKept(spectrum.cumulative[k - 1], threshold);
  const lost = percentLost(spectrum.errorRatios[k - 1], threshold);
  const loss =
    threshold === undefined
      ? say('reduce.byCount', { k, lost })
      : say('reduce.byThreshold', { k, lost, threshold });
  const hidesMore = notes.some(({ code }) => code === 'hiddenComponents');
  const sentences = [
    k < spectrum.rank ? loss : say(hidesMore ? 'reduce.hidesMore' : 'reduce.everything'),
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
