import { formatShare } from '#shared/charts/format';
import { nameIn } from '#shared/decompose/component-name';
import { say, type Sentences } from '#shared/messages/say';
import { grouped } from '#shared/numeric/grouped';
import type { Association, Associations } from '#shared/protocol/questions/labels';

const SIGNIFICANCE = 0.05;
/** A label is said to go with a component from this r² on, and to be most of it from the next. */
const [NOTABLE, MOST] = [0.1, 0.5];
const SMALLEST_P = 0.001;
const COMPONENTS_TOLD = 3;

/** Many classes explain much by luck alone, so labels are ranked with that taken off. */
export const adjusted = ({ r2, rows, degrees }: Association, component: number): number =>
  1 - ((1 - r2[component]) * (rows - 1)) / (rows - degrees - 1);

/** The labels that go with a component, the closest first. */
const labelsOf = ({ related }: Associations, component: number): Association[] =>
  related
    .filter((each) => each.p[component] < SIGNIFICANCE && each.r2[component] >= NOTABLE)
    .sort((a, b) => adjusted(b, component) - adjusted(a, component));

export const formatP = (p: number): string => (p < SMALLEST_P ? `< ${SMALLEST_P}` : p.toFixed(3));

/** Rounding must not make a close link look like a perfect one. */
const formatR2 = (r2: number): string =>
  r2 >= 0.995 && r2 < 1 - 1e-9 ? Math.min(r2, 0.999).toFixed(3) : r2.toFixed(2);

function componentSentence(found: Associations, component: number): string {
  const name = nameIn(found, component);
  const [first, ...others] = labelsOf(found, component) as (Association | undefined)[];
  if (!first) return say('labels.none', { name });
  const params = { name, label: first.label, r2: formatR2(first.r2[component]) };
  if (first.r2[component] < MOST) return say('labels.partly', params);
  const rivals = others.flatMap((each) => (each && each.r2[component] >= MOST ? each.label : []));
  return say(rivals.length > 0 ? 'labels.shared' : 'labels.mostly', { ...params, rivals });
}

/** Which label each of the leading components goes with, and any later one that is mostly a label. */
export function associationSentences(found: Associations): string[] {
  const components = [...found.shares.keys()];
  if (found.related.length === 0)
    return [say(found.unfit.length > 0 ? 'labels.allUnfit' : 'labels.noLabels')];
  if (components.every((component) => labelsOf(found, component).length === 0))
    return [say('labels.noneAtAll')];
  const isTold = (j: number) =>
    j < COMPONENTS_TOLD || labelsOf(found, j).some(({ r2 }) => r2[j] >= MOST);
  return components.filter(isTold).map((component) => componentSentence(found, component));
}

/** One sentence's worth for each reason. */
export const unfitLabels = ({ unfit }: Associations) =>
  [...grouped(unfit, ({ reason }) => reason)].map(([reason, some]) => ({
    reason,
    count: some.length,
    labels: some.map(({ label }) => label),
  }));

export function associationCaptions(found: Associations, k: number): Sentences {
  const { related, rows, untried, shares } = found;
  const partial = related.filter((each) => each.rows < rows).map(({ label }) => label);
  return [
    say('labels.about'),
    shares.length < k && say('labels.firstComponents', { count: shares.length, k }),
    partial.length > 0 && say('labels.gaps', { labels: partial }),
    ...unfitLabels(found).map((params) => say('note.labelUnfit', params)),
    untried > 0 && say('labels.untried', { count: untried }),
  ];
}

export function testSentence(
  { label, kind, r2, p, rows, degrees }: Association,
  component: number,
) {
  return say('labels.test', {
    ...{ label, kind, rows, classes: degrees + 1 },
    share: formatShare(r2[component]),
    p: formatP(p[component]).replace(/^\d/, '= $&'),
  });
}
