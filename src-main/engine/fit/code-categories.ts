import { ProblemError } from '#shared/messages/problem';
import { grouped } from '#shared/numeric/grouped';
import { sumOf } from '#shared/numeric/matrix';
import { MOST_LEVELS, NO_LEVEL, type Category } from '#shared/prepare/categories';
import type { Feed } from '#shared/prepare/feed';
import { infoNote, warningNote, type Note } from '#shared/table/note';
import type { Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { distinctTexts, gapTestOf } from './distinct-texts';
import { unscoring } from './row-needs';
import { sharedMarks } from './row-uses';
import { fittedPositions } from './stats-of';

/** 2 and 2.0 are one level, as programs write whole numbers either way. */
const levelName = (text: string) => text.replace(/^(-?\d+)[.,]0{1,2}$/, '$1');

/** Each row's level name, as an index. A gap has the name ''. */
async function levelsIn(table: Table, column: number, work: Work) {
  const [{ texts, codes }, isGap] = [await distinctTexts(table, work, column), gapTestOf(table)];
  return { names: texts.map((text) => (isGap(text) ? '' : levelName(text))), codes };
}

/** 1 for each row that has no level in this column. */
export async function rowsWithoutLevel(table: Table, column: number, work: Work) {
  const { names, codes } = await levelsIn(table, column, work);
  const marks = sharedMarks(table);
  for (let row = 0; row < table.rows; row++) marks[row] = Number(names[codes[row]] === '');
  return marks;
}

/** Where gaps are not filled, a row that lacks a level is left out. */
export async function withoutLevelGaps(
  table: Table,
  source: Feed,
  columns: number[],
  isFilled: boolean,
  work: Work,
) {
  const notes: Note[] = [];
  let feed = source;
  for (const column of columns) {
    const lacking = await rowsWithoutLevel(table, column, work);
    const { count, feed: without } = unscoring(table, feed, (row) => lacking[row] === 1);
    if (!isFilled) feed = without;
    const params = { column: table.columns[column].name, count, isFilled: String(isFilled) };
    if (count > 0)
      notes.push((count > table.rows / 10 ? warningNote : infoNote)('levelGaps', params));
  }
  return { feed, notes };
}

/** The levels that the fitted rows have, in the order of their names. */
export async function learnCategory(
  table: Table,
  feed: Feed,
  column: number,
  work: Work,
): Promise<Category> {
  const { names, codes } = await levelsIn(table, column, work);
  const counts = new Map<string, number>();
  for await (const rows of fittedPositions(table, feed, work))
    for (const row of rows) counts.set(names[codes[row]], (counts.get(names[codes[row]]) ?? 0) + 1);
  counts.delete('');
  const { name } = table.columns[column];
  if (counts.size > MOST_LEVELS)
    throw new ProblemError('tooManyLevels', {
      column: name,
      count: counts.size,
      limit: MOST_LEVELS,
    });
  const levels = [...counts.keys()].sort(new Intl.Collator('en', { numeric: true }).compare);
  const total = sumOf([...counts.values()]);
  return { column: name, levels, shares: levels.map((level) => (counts.get(level) ?? 0) / total) };
}

/** Adds the categories, which these columns hold, to a feed. An unknown level costs a row its scores. */
export async function withCategories(
  table: Table,
  source: Feed,
  categories: Category[],
  columns: number[],
  work: Work,
) {
  const notes: Note[] = [];
  let feed = source;
  for (const [at, { column, levels, shares }] of categories.entries()) {
    const { names, codes: written } = await levelsIn(table, columns[at], work);
    const [exact, folded] = [
      grouped([...levels.keys()], (level) => levels[level]),
      grouped([...levels.keys()], (level) => levels[level].toLowerCase()),
    ];
    const found = names.map((name) => exact.get(name) ?? folded.get(name.toLowerCase()));
    const isUnknown = names.map((name, code) => name !== '' && found[code]?.length !== 1);
    const codes = sharedMarks(table);
    for (let row = 0; row < table.rows; row++) codes[row] = found[written[row]]?.[0] ?? NO_LEVEL;
    const { count, feed: known } = unscoring(table, feed, (row) => isUnknown[written[row]]);
    feed = { ...known, categories: [...(feed.categories ?? []), { codes, shares }] };
    const unknown = names.filter((_, code) => isUnknown[code]).slice(0, MOST_LEVELS);
    if (count > 0) notes.push(warningNote('unknownLevels', { column, count, levels: unknown }));
    const alike = [...folded.values()].filter((group) => group.length > 1).flat();
    if (alike.length > 0)
      notes.push(
        warningNote('levelsAlike', { column, levels: alike.map((level) => levels[level]) }),
      );
  }
  return { feed, notes };
}
