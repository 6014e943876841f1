import type { Figure } from '#shared/charts/figure';
import { axisFromZero } from '#shared/charts/framing';
import { namedAxis } from '#shared/charts/heat-map';
import type { Breakdown } from '#shared/diagnose/outliers/contributions';
import { say } from '#shared/messages/say';
import { formatShort } from './format-short';

/** Room for the numbers at the bars' ends. */
const MARGIN = 0.2;
/** As a multiple of the longest bar. A longer bar for the other features would flatten the rest. */
const LONGEST_REST = 3;

export function contributionsFigure(
  statistic: 't2' | 'q',
  { total, parts, rest }: Breakdown,
): Figure {
  const bars = parts.map(({ name, amount }) => ({ name, amount }));
  const isCut = Math.abs(rest.amount) > LONGEST_REST * parts[0].amount;
  if (rest.features > 0 && !isCut)
    bars.push({ name: say('outliers.otherFeatures', { count: rest.features }), ...rest });
  const amounts = bars.map(({ amount }) => amount);
  const title = say(`outliers.${isCut ? 'largestParts' : 'parts'}.${statistic}`, {
    total: formatShort(total),
    count: parts.length,
  });
  const series = (from: number, to: number, colour: 'accent' | 'faint') => ({
    kind: 'bars' as const,
    name: '',
    colour,
    horizontal: true,
    x: amounts.slice(from, to),
    y: [...amounts.keys()].slice(from, to),
    texts: amounts.slice(from, to).map(formatShort),
  });
  return {
    id: 'contributions',
    title,
    description: say('outliers.parts.description', {
      title,
      parts: bars.map(({ name, amount }) =>
        say('outliers.part', { name, amount: formatShort(amount) }),
      ),
    }),
    x: axisFromZero(title, amounts, MARGIN),
    y: { ...namedAxis(bars.map(({ name }) => name)), reversed: true },
    series: [series(0, parts.length, 'accent'), series(parts.length, bars.length, 'faint')],
    markers: [],
  };
}
