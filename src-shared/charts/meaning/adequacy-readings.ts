import { MOST_FEATURES_TESTED } from '#shared/diagnose/adequacy/adequacy';
import { joinSentences, say } from '#shared/messages/say';
import type { Adequacy } from '#shared/protocol/questions/meaning';

export interface Reading {
  name: string;
  value: string;
  reading: string;
}

const SIGNIFICANCE = 0.05;
const SMALLEST_P = 0.001;
const KMO_BANDS = [
  [0.8, 'high'],
  [0.6, 'fair'],
  [0.5, 'low'],
] as const;

/** KMO and Bartlett's test, each with what it says in plain words. */
export function adequacyReadings(adequacy: Adequacy): Reading[] {
  const { kmo, bartlett, reason } = adequacy;
  const why = reason ? say(`adequacy.${reason}`, { limit: MOST_FEATURES_TESTED }) : '';
  const missing = { value: say('adequacy.none'), reading: why };
  if (!bartlett) return [{ name: say('adequacy.both'), ...missing }];
  const { chiSquared, df, p } = bartlett;
  return [
    { name: say('adequacy.kmo'), ...(kmo === null ? missing : kmoReading(kmo, adequacy)) },
    {
      name: say('adequacy.bartlett'),
      value: say(p < SMALLEST_P ? 'adequacy.pBelow' : 'adequacy.p', { p: Math.max(p, SMALLEST_P) }),
      reading: say(`adequacy.bartlett.${p < SIGNIFICANCE ? 'related' : 'unrelated'}`, {
        chiSquared,
        df,
      }),
    },
  ];
}

function kmoReading(kmo: number, { bartlett, weakest }: Adequacy) {
  const value = kmo.toFixed(2);
  if (bartlett?.df === 1) return { value, reading: say('adequacy.kmo.two') };
  // The band is that of the figure as it is shown.
  const band = KMO_BANDS.find(([least]) => Number(value) >= least)?.[1] ?? 'poor';
  const sentences = [say(`adequacy.kmo.${band}`)];
  if (weakest.length > 0) sentences.push(say('adequacy.kmo.weakest', { names: weakest }));
  return { value, reading: joinSentences(sentences) };
}
