import { ProblemError } from '#shared/messages/problem';
import { sumOf } from '#shared/numeric/matrix';
import { conditionText, type Condition } from '#shared/prepare/condition';
import { feedAsRead } from '#shared/prepare/feed';
import { testOfNumbers, textsThatMeet } from '#shared/prepare/meets-condition';
import { ROW_USE } from '#shared/prepare/row-use';
import { infoNote, type Note } from '#shared/table/note';
import { overBlocks, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { distinctTexts, gapTestOf } from './distinct-texts';

/** 1 for each row that meets every condition. They name columns as the table spells them. */
export async function rowsMeeting(table: Table, where: readonly Condition[], work: Work) {
  const notes: Note[] = [];
  const meeting = new Uint8Array(table.rows).fill(1);
  for (const condition of where) {
    const meets = await rowTest(table, condition, notes, work);
    for (let row = 0; row < table.rows; row++) if (!meets(row)) meeting[row] = 0;
  }
  return { meeting, notes };
}

export async function leaveOutFailing(
  uses: Uint8Array,
  table: Table,
  where: Condition[],
  work: Work,
): Promise<Note[]> {
  const { meeting, notes } = await rowsMeeting(table, where, work);
  const [count, conditions] = [sumOf(meeting), where.map(conditionText)];
  if (count < 2) throw new ProblemError('tooFewMeet', { conditions, count });
  for (let row = 0; row < table.rows; row++) if (!meeting[row]) uses[row] = ROW_USE.leftOut;
  return [...notes, infoNote('conditionsFailed', { conditions, count: table.rows - count })];
}

async function rowTest(
  table: Table,
  condition: Condition,
  notes: Note[],
  work: Work,
): Promise<(row: number) => boolean> {
  const column = table.columns.findIndex(({ name }) => name === condition.column);
  const { content, reason } = table.columns[column];
  // 2022 is a year beside dates such as 20220131, but a number beside those that count days.
  const isDated = reason === 'date' && /^\d{4}$/.test(condition.value);
  const mark = table.blocks[0].format.decimalMarks[column] === ',' ? ',' : '.';
  const test = content === 'numbers' && !isDated && testOfNumbers(condition, mark);
  if (test) {
    const feed = feedAsRead([column]);
    const cells = new Float64Array(table.rows);
    let next = 0;
    for await (const { values } of overBlocks(table, work, 'reading', 'gather', { feed }))
      cells.set(values, table.blocks[next++].firstRow);
    return (row) => test(cells[row]);
  }
  const { texts, codes } = await distinctTexts(table, work, column);
  const { meets, notes: doubts } = textsThatMeet(texts, condition, gapTestOf(table));
  notes.push(...doubts);
  if (condition.relation === '=' && !meets.includes(true))
    throw new ProblemError('valueAbsent', {
      ...condition,
      values: texts.filter(Boolean).slice(0, 200),
    });
  return (row) => meets[codes[row]];
}
