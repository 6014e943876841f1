import { formatBrief, formatCount } from '#shared/charts/format';
import { joinSentences, say, type MessageKey } from '#shared/messages/say';
import type { LoadedFeature, SortedLoadings } from '#shared/output/sorted-loadings';
import { reversedCaption } from '#shared/prepare/signed-names';
import type { PrintedRow, PrintedTable } from './printed-table';

const CROSS_MARK = '†';

const withoutSmall = (values: Float64Array, cutOff: number) =>
  values.map((value) => (Math.abs(value) < cutOff ? NaN : value));

const namesOf = ({ components }: SortedLoadings) => components.map(({ name }) => name);

/** With nothing hidden, every feature would be one. */
export const isCrossLoading = ({ runnerUp }: LoadedFeature, cutOff: number): boolean =>
  cutOff > 0 && runnerUp >= cutOff;

function extentSentences({ all, features, components }: SortedLoadings) {
  return [
    features.length < all.features &&
      say('printed.someFeatures', { count: features.length, total: all.features }),
    components.length < all.components &&
      say('printed.someComponents', { count: components.length, total: all.components }),
  ];
}

/** The loadings, or under an oblique rotation the pattern. */
export function patternTable(loadings: SortedLoadings, cutOff: number): PrintedTable {
  const { features, components, rotation, rows, correlations, isRescaled } = loadings;
  const hasLabels = features.some(({ description }) => description);
  return {
    title: say(correlations ? 'printed.pattern' : 'printed.loadings'),
    labelHeadings: [say('role.feature'), ...(hasLabels ? [say('printed.label')] : [])],
    headings: [...namesOf(loadings), say('printed.communality')],
    rows: features.map((feature) => ({
      labels: [
        isCrossLoading(feature, cutOff) ? `${feature.name} ${CROSS_MARK}` : feature.name,
        feature.description,
      ],
      values: Float64Array.from([...withoutSmall(feature.pattern, cutOff), feature.communality]),
      strongAt: feature.home < components.length ? feature.home : undefined,
    })),
    footer: footerOf(loadings),
    note: joinSentences([
      say('printed.method', { rows, rotation }),
      reversedCaption(loadings.steps),
      isRescaled && say('printed.rescaled'),
      cutOff > 0 && say('printed.hidden', { cutOff }),
      features.some((feature) => isCrossLoading(feature, cutOff)) &&
        say('printed.cross', { mark: CROSS_MARK, cutOff }),
      say('printed.alpha.about'),
      ...extentSentences(loadings),
    ]),
  };
}

function footerOf({ components }: SortedLoadings): PrintedRow[] {
  const row = (
    name: MessageKey,
    valueOf: (component: (typeof components)[number]) => number | undefined,
    format?: PrintedRow['format'],
  ) => ({ labels: [say(name)], values: components.map((each) => valueOf(each) ?? NaN), format });
  const percent = (value: number) => value.toFixed(1);
  let kept = 0;
  return [
    row(
      'printed.variance',
      ({ variance }) => variance,
      (variance) => formatBrief(variance, variance),
    ),
    row('printed.share', ({ share }) => 100 * share, percent),
    row('printed.cumulative', ({ share }) => 100 * (kept += share), percent),
    row('printed.items', ({ items }) => items, formatCount),
    row('printed.alpha', ({ alpha }) => alpha?.raw),
    row('printed.alpha.standardised', ({ alpha }) => alpha?.standardised),
  ];
}

/** Where the components are uncorrelated, it is the pattern again. */
export const structureTable = (loadings: SortedLoadings, cutOff: number): PrintedTable => ({
  title: say('printed.structure'),
  labelHeadings: [say('role.feature')],
  headings: namesOf(loadings),
  rows: loadings.features.map(({ name, home, pattern, structure }) => ({
    labels: [name],
    values: withoutSmall(structure ?? pattern, cutOff),
    strongAt: home,
  })),
  footer: [],
  note: joinSentences([
    say('printed.structure.about'),
    cutOff > 0 && say('printed.hidden', { cutOff }),
    ...extentSentences(loadings),
  ]),
});

/** Only the lower triangle, since the upper repeats it. */
export const correlationsTable = (loadings: SortedLoadings): PrintedTable => ({
  title: say('printed.correlations'),
  labelHeadings: [say('printed.component')],
  headings: namesOf(loadings),
  rows: namesOf(loadings).map((name, a, names) => ({
    labels: [name],
    values: names.slice(0, a + 1).map((_, b) => loadings.correlations?.[a][b] ?? Number(a === b)),
  })),
  footer: [],
  note: '',
});

/** Those that a paper needs for this rotation. */
export const loadingsTables = (loadings: SortedLoadings, cutOff: number): PrintedTable[] => [
  patternTable(loadings, cutOff),
  ...(loadings.correlations ? [structureTable(loadings, cutOff), correlationsTable(loadings)] : []),
];
