import { nameIn, type Titles } from '#shared/decompose/component-name';
import { firstComponents } from '#shared/decompose/project';
import { say } from '#shared/messages/say';
import type { Payload } from '#shared/protocol/contract';
import { MAX_PAGE_COLUMNS, MAX_PAGE_ROWS } from '#shared/protocol/parts/schemas';
import type { Rows } from '#shared/table/write/clipboard-text';
import { scree } from '#renderer/app/bridge';
import { tellProblem, valueOrReport } from '#renderer/app/notices';
import { indexesOf, stretchesOf } from '#renderer/ui/grid/use-scroll-axis';

/** Turning more than this into text would hold up the window. */
const MOST_COPIED = 200_000;

/** The whole table of these features on k components, to copy; no rows once a failure is told. */
export async function weightRows(
  question: Omit<Payload<'weightPage'>, 'components' | 'features'>,
  order: Int32Array,
  carried: Float64Array,
): Promise<Rows> {
  const cells = order.length * question.k;
  if (cells > MOST_COPIED) {
    tellProblem(say('meaning.table.tooLarge', { cells, limit: MOST_COPIED }));
    return [];
  }
  const rows: (string | number)[][] = [];
  let titles: Titles = {};
  for (const { start, count } of stretchesOf(order.length, MAX_PAGE_ROWS)) {
    const features = [...order.subarray(start, start + count)];
    for (const components of stretchesOf(question.k, MAX_PAGE_COLUMNS).map(indexesOf)) {
      const page = await valueOrReport(scree.weightPage({ ...question, components, features }));
      if (!page) return [];
      titles = page;
      features.forEach((feature, at) => {
        const row = (rows[start + at] ??= [page.names[at], carried[feature]]);
        row.push(...page.values.map((values) => values[at]));
      });
    }
  }
  const names = firstComponents(question.k).map((j) => nameIn(titles, j));
  return [[say('role.feature'), say('meaning.table.communality'), ...names], ...rows];
}
