import { percentKept, percentLost } from '#shared/decompose/percent';
import { joinSentences, say } from '#shared/messages/say';
import type { AnalysisSummary } from '#shared/protocol/parts/replies';
import type { NoteCode } from '#shared/table/note';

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
  const has = (wanted: NoteCode) => notes.some(({ code }) => code === wanted);
  const atMost = has('hiddenComponents')
    ? 'hidesMore'
    : has('nearlyDependent')
      ? 'nearlyAll'
      : 'everything';
  const sentences = [k < spectrum.maxK ? loss : say(`reduce.${atMost}`)];
  if (heldOut) {
    const { rows, errorRatios } = heldOut;
    sentences.push(say('holdout.result', { rows, lost: percentLost(errorRatios[k - 1]) }));
  }
  return {
    headline: say('common.result', { k, share, features: features.length }),
    explanation: joinSentences(sentences),
  };
}
