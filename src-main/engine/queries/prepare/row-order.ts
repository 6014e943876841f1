import { scoreProjection } from '#shared/decompose/model';
import { ProblemError } from '#shared/messages/problem';
import { feedAsRead } from '#shared/prepare/feed';
import { likelyOrders, readDate } from '#shared/table/parse/read-date';
import type { Projected } from '#engine/fit/analysis';
import { rowsMeeting } from '#engine/fit/conditions';
import { distinctTexts, gapTestOf } from '#engine/fit/distinct-texts';
import type { Asked } from '#engine/queries/gather/answerer';
import { checkColumns, checkComponents } from '#engine/queries/gather/checks';
import { gatherRows } from '#engine/queries/gather/gather-rows';
import { rankRows } from '#engine/queries/rows/rank-rows';
import { remembered } from '#engine/runtime/remembered';
import type { Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { mapInTurns, sortInTurns } from './in-turns';

type Listing = Pick<Asked<'rowOrder'>, 'where' | 'isDescending'>;

const everyRow = ({ rows }: Table) => Array.from({ length: rows }, (_, row) => row);
const positionsOf = (count: number, isTaken: (position: number) => boolean) =>
  new Uint32Array(count).map((_, at) => at).filter(isTaken);

/** Sorts without regard to case or accents, and puts "item 9" before "item 10". A collator is far slower. */
const sortingText = (text: string) =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/\p{M}|0*(\d+)/gu, (_, digits?: string) =>
      digits ? `0${String.fromCharCode(digits.length)}${digits}` : '',
    );

/** Words go by the alphabet and dates by the calendar. A gap is NaN. */
async function ranksOf(texts: string[], isGap: (text: string) => boolean, signal: AbortSignal) {
  const filled = positionsOf(texts.length, (at) => !isGap(texts[at]));
  if (filled.subarray(0, 100).every((at) => likelyOrders([readDate(texts[at])]).length > 0)) {
    const dates = await mapInTurns(texts, readDate, signal);
    const [order] = likelyOrders(dates);
    return dates.map((date) => date[order]?.start ?? NaN);
  }
  const sorted = await sortInTurns(filled, await mapInTurns(texts, sortingText, signal), signal);
  const ranks = texts.map(() => NaN);
  sorted.forEach((at, rank) => (ranks[at] = rank));
  return ranks;
}

/** The number that each row is sorted by. The last column's serve again for the other direction. */
const keysOfColumn = remembered(async (table: Table, work, column) => {
  checkColumns({ table }, [column]);
  if (table.columns[column].content === 'numbers') {
    const feed = feedAsRead([column]);
    return (await gatherRows({ table, feed }, everyRow(table), work)).values;
  }
  const { texts, codes } = await distinctTexts(table, work, column);
  const ranks = await ranksOf(texts, gapTestOf(table), work.signal);
  return new Float64Array(table.rows).map((_, row) => ranks[codes[row]]);
}, 1);

/** Ties keep the file's order, and gaps come last whichever way it runs. */
async function listed(table: Table, asked: Listing, keys: Float64Array | null, work: Work) {
  const names = new Set(table.columns.map(({ name }) => name));
  if (asked.where.some(({ column }) => !names.has(column))) throw new ProblemError('badRequest');
  const { meeting } = await rowsMeeting(table, asked.where, work);
  const rows = positionsOf(table.rows, (row) => meeting[row] === 1);
  const sign = asked.isDescending ? -1 : 1;
  const signed = keys?.map((key) => (Number.isNaN(key) ? Infinity : sign * key));
  return signed ? sortInTurns(rows, signed, work.signal) : rows;
}

/** It needs no fit, and so refuses to sort by scores. */
export async function orderAsRead(
  table: Table,
  asked: Omit<Asked<'rowOrder'>, 'model'>,
  work: Work,
) {
  const { by } = asked;
  if (by && !('column' in by)) throw new ProblemError('badRequest');
  return listed(table, asked, by && (await keysOfColumn(table, work, by.column)), work);
}

export async function rowOrder(subject: Projected, asked: Asked<'rowOrder'>, work: Work) {
  const [{ table }, { by, model }] = [subject, asked];
  if (!by || 'column' in by) return orderAsRead(table, asked, work);
  if ('component' in by) {
    checkComponents(subject, model, [by.component]);
    const projection = scoreProjection(model, [by.component]);
    const { values } = await gatherRows(subject, everyRow(table), work, projection);
    return listed(table, asked, values, work);
  }
  const { scores, ranks } = await rankRows(subject, model, work);
  const keys = by.ranking === 'rank' ? Float64Array.from(ranks, (rank) => rank || NaN) : scores;
  return listed(table, asked, keys, work);
}
