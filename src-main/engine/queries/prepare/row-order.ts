import { scoreProjection } from '#shared/decompose/model';
import { ProblemError } from '#shared/messages/problem';
import { likelyOrders, readDate } from '#shared/table/parse/read-date';
import type { Projected } from '#engine/fit/analysis';
import { rowsMeeting } from '#engine/fit/conditions';
import { distinctTexts, gapTestOf } from '#engine/fit/distinct-texts';
import type { Asked } from '#engine/queries/gather/answerer';
import { checkColumns, checkComponents } from '#engine/queries/gather/checks';
import { gatherRows } from '#engine/queries/gather/gather-rows';
import { rankRows } from '#engine/queries/rows/rank-rows';
import type { Work } from '#engine/runtime/work';

/** Words go by the alphabet and dates by the calendar. A gap is NaN. */
function ranksOf(texts: string[], isGap: (text: string) => boolean): number[] {
  const first = texts.filter((text) => !isGap(text)).slice(0, 100);
  if (first.every((text) => likelyOrders([readDate(text)]).length > 0)) {
    const dates = texts.map(readDate);
    const [order] = likelyOrders(dates);
    return dates.map((date) => date[order]?.start ?? NaN);
  }
  const { compare } = new Intl.Collator('en', { numeric: true });
  const ranks = texts.map(() => NaN);
  [...texts.keys()]
    .filter((at) => !isGap(texts[at]))
    .sort((a, b) => compare(texts[a], texts[b]))
    .forEach((at, rank) => (ranks[at] = rank));
  return ranks;
}

/** The number that each row is sorted by. */
async function keysOf(subject: Projected, { by, model }: Asked<'rowOrder'>, work: Work) {
  const { table } = subject;
  if (!by) return null;
  const all = () => Array.from({ length: table.rows }, (_, row) => row);
  if ('component' in by) {
    checkComponents(subject, model, [by.component]);
    return (await gatherRows(subject, all(), work, scoreProjection(model, [by.component]))).values;
  }
  if ('ranking' in by) {
    const { scores, ranks } = await rankRows(subject, model, work);
    return by.ranking === 'rank' ? Float64Array.from(ranks, (rank) => rank || NaN) : scores;
  }
  checkColumns(subject, [by.column]);
  if (table.columns[by.column].content === 'numbers') {
    const feed = { columns: [by.column], stages: [], required: [], uses: null };
    return (await gatherRows({ table, feed }, all(), work)).values;
  }
  const { texts, codes } = await distinctTexts(table, work, by.column);
  const ranks = ranksOf(texts, gapTestOf(table));
  return Float64Array.from(codes, (code) => ranks[code]);
}

/** Ties keep the file's order, and gaps come last whichever way it runs. */
export async function rowOrder(subject: Projected, asked: Asked<'rowOrder'>, work: Work) {
  const { table } = subject;
  const names = new Set(table.columns.map(({ name }) => name));
  if (asked.where.some(({ column }) => !names.has(column))) throw new ProblemError('badRequest');
  const { meeting } = await rowsMeeting(table, asked.where, work);
  const rows = new Uint32Array(table.rows).map((_, row) => row).filter((row) => meeting[row]);
  const keys = await keysOf(subject, asked, work);
  const sign = asked.isDescending ? -1 : 1;
  const signed = keys?.map((key) => (Number.isNaN(key) ? Infinity : sign * key));
  return signed ? rows.sort((a, b) => signed[a] - signed[b] || a - b) : rows;
}
