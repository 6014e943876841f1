import { formatNumber, formatSignificant } from '#shared/charts/format';
import { largestOf } from '#shared/decompose/strongest';
import { joinSentences, say } from '#shared/messages/say';
import type { Composite, Indicator } from '#shared/output/composite';
import type { PrintedTable } from './printed-table';

const MOST_TERMS = 12;

/** Such as "0.773 × PC1 − 0.227 × PC2". */
function compositeFormula({ components }: Composite): string {
  const terms = components
    .slice(0, MOST_TERMS)
    .map(
      ({ name, weight }, at) =>
        `${weight < 0 ? '− ' : at > 0 ? '+ ' : ''}${formatSignificant(Math.abs(weight))} × ${name}`,
    );
  const formula = [...terms, ...(components.length > MOST_TERMS ? ['+ …'] : [])].join(' ');
  return say('composite.formula', { formula });
}

/** In the table's order. Of too many, the heaviest. */
export const heaviest = ({ indicators }: Composite, most: number): Indicator[] =>
  largestOf(indicators, most, ({ share }) => share);

export function weightsTable(composite: Composite, most = Infinity): PrintedTable {
  const [shown, total] = [heaviest(composite, most), composite.indicators.length];
  return {
    title: say('composite.weights'),
    labelHeadings: [say('composite.indicator'), say('composite.direction')],
    headings: [say('composite.weight'), say('composite.share')],
    rows: shown.map(({ name, better, weight, share }) => ({
      labels: [name, better ? say(`composite.better.${better}`) : ''],
      values: [weight, 100 * share],
      format: (value, column) => (column === 0 ? formatNumber(value) : value.toFixed(1)),
    })),
    footer: [],
    note: joinSentences([
      compositeFormula(composite),
      say('composite.weight.about'),
      shown.length < total && say('printed.someFeatures', { count: shown.length, total }),
    ]),
  };
}
