import { sightingParams } from '#shared/table/columns/cell-notes';
import { noteOn, warningNote, type Note } from '#shared/table/note';
import { numericMarkers } from '#shared/table/parse/missing-markers';
import { lineOfRow } from '#shared/table/parse/parse-block';
import type { Profile } from '#shared/table/parse/profile';
import { readingsWith, signWith } from '#shared/table/parse/quantity';
import { excerpt } from '#shared/table/parse/sightings';
import { blockBytes } from '#engine/runtime/blocks/block';
import { isWorthThreads, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';

/** More columns with mixed signs than this share one note. */
const MOST_NOTES = 5;

/** Accountants give only some amounts their sign, but a percent sign or a unit belongs on all. */
function countOnAll({ unitSigns }: Profile, column: number, unit = '%'): number | undefined {
  return unitSigns.get(column)?.get(unit) ?? unitSigns.get(column)?.get('%');
}

function mayMix(profile: Profile, column: number, unit?: string): boolean {
  const signs = profile.unitSigns.get(column)?.size ?? 0;
  return (
    signs > 1 || (countOnAll(profile, column, unit) ?? Infinity) < profile.numbers.count[column]
  );
}

/**
 * Notes the columns that mix `50%` with `0.4`, or `$5` with `€5`. The first pass only counts signs,
 * since it never sees the text of a plain number. Such a column is read again, up to the first change.
 */
export async function mixedSignNotes(
  { source, columns, blocks, profile, numbering }: Omit<Table, 'origin'>,
  { pool, signal }: Work,
): Promise<Note[]> {
  const { units } = blocks[0].format;
  let open = [...profile.unitSigns.keys()]
    .filter(
      (column) => columns[column].content === 'numbers' && mayMix(profile, column, units?.[column]),
    )
    .sort((a, b) => a - b);
  const firstCells = new Map<number, string>();
  const notes: Note[] = [];
  const others: string[] = [];

  for (const block of blocks) {
    if (open.length === 0) break;
    const input = { block, columns: open, raggedAsEmpty: true };
    const texts = await pool.run('texts', input, { threaded: isWorthThreads(source), signal });
    open = open.filter((column, index) => {
      const mark = block.format.decimalMarks[column] === ',' ? ',' : '.';
      // Zero is the same in any unit.
      const unitless = [NaN, 0, ...numericMarkers(block.format.missingMarkers, mark)];
      const unit = units?.[column];
      const belongsOnAll = countOnAll(profile, column, unit) !== undefined;
      const row = texts[index].findIndex((typed = '') => {
        const [text, sign] = [typed.trim(), signWith(unit, typed.trim())];
        if (unitless.includes(readingsWith(unit, text)?.[mark] ?? NaN) || !(sign || belongsOnAll))
          return false;
        if (!firstCells.has(column)) firstCells.set(column, text);
        return sign !== signWith(unit, firstCells.get(column) ?? '');
      });
      if (row < 0) return true;

      const { name } = columns[column];
      if (notes.length === MOST_NOTES) others.push(name);
      else {
        const line = block.firstLine + lineOfRow(blockBytes(block), block.format, row);
        const first = [{ line, text: excerpt(texts[index][row]?.trim() ?? '') }];
        const place = sightingParams({ count: 1, first }, numbering);
        const params = { column: name, text: excerpt(firstCells.get(column) ?? ''), ...place };
        notes.push(warningNote('mixedSigns', params));
      }
      return false;
    });
  }
  return [...notes, ...noteOn('moreMixedSigns', 'warning', others)];
}
