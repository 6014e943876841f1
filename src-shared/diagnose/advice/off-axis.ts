import { shapeOf } from '#shared/prepare/feature-shape';
import type { Adviser } from './adviser';

const FEWEST_PLACES = 20;
const MOST_OTHERS = 0.2;

/** The few features that stand beside a spectrum, such as the property that was measured with it. */
export function besideAxis(names: string[]): string[] {
  const wording = (name: string) => name.replace(/\d+(?:[.,]\d+)?/g, '#');
  const usual = wording(names[names.length >> 1]);
  const features = names.filter((name) => wording(name) === usual);
  const others = names.filter((name) => wording(name) !== usual);
  if (others.length === 0 || others.length > MOST_OTHERS * names.length) return [];
  const isSeries = shapeOf(names, { features, constants: [] }).kind === 'series';
  return isSeries && features.length >= FEWEST_PLACES ? others : [];
}

export const offAxis: Adviser = ({ names }) => {
  const labels = besideAxis(names);
  const params = { count: labels.length, columns: labels };
  return labels.length > 0 ? { code: 'offAxis', params, change: {}, labels } : null;
};
