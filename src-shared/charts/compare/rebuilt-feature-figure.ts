import type { Figure } from '#shared/charts/figure';
import { say } from '#shared/messages/say';
import type { RebuiltFeature } from '#shared/protocol/questions/compare';
import { againstOriginal } from './against-original';
import type { Pin } from './pins';
import { rangeOf } from './range-of';

/** Every k of the reply has the same scale. Null for a k that it does not have. */
export function rebuiltFeatureFigure(
  { rows, original, rebuilt }: RebuiltFeature,
  name: string,
  { k, colour }: Pin,
): Figure | null {
  const values = rebuilt[k];
  if (!values) return null;
  const range = rangeOf([original, ...Object.values(rebuilt).map((each) => each ?? [])]);
  return {
    id: 'rebuilt-feature',
    title: say('compare.feature.figure', { name, k }),
    description: say('compare.feature.description', { name, k, count: rows.length }),
    ...againstOriginal({ original, rebuilt: values, rows }, range, colour),
  };
}
