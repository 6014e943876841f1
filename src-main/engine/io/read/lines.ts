// Lines as an editor counts them, or rows as a sheet does.
import { ProblemError } from '#shared/messages/problem';
import { strayWordNotes } from '#shared/table/columns/cell-notes';
import { namedLines } from '#shared/table/named-lines';
import type { Place } from '#shared/table/parse/records';
import { chunksOf, readRange, withoutFirstBytes } from '#engine/runtime/blocks/byte-source';
import type { Reading, TypedTable } from '#engine/io/source/reading';
import type { Table } from '#engine/runtime/table';
import { typedLines } from './typed-lines';

const SHOWN = { first: 200, last: 100, around: 15, characters: 400 };
/** So much is always gone through, so that most files show their end even if they cannot be read. */
const FEWEST_BYTES = 4 * 2 ** 20;
const [LINE_FEED, RETURN, QUOTE] = [10, 13, 34];
const TOP: Place = { start: 0, line: 1 };

/**
 * Where lines start: those that are wanted, and the last ones if the end was reached. The end counts
 * as the start of one more line.
 */
async function findLines(
  { source, preview, work }: Reading,
  isWanted: (line: number) => boolean,
  until: number,
  from = TOP,
) {
  const starts = new Map<number, number>();
  const recent = new Float64Array(SHOWN.last + 1);
  const countsRows = preview.form !== 'text';
  let { start: offset, line } = from;
  let [previous, isQuoted] = [LINE_FEED, false];
  for await (const chunk of chunksOf(withoutFirstBytes(source, offset), { ...work, report() {} })) {
    const [nextFeed, nextReturn, nextQuote] = [LINE_FEED, RETURN, QUOTE].map((byte) =>
      finderOf(chunk, byte),
    );
    for (let at = 0; at < chunk.length; previous = chunk[at++]) {
      const followsEnd = previous === LINE_FEED || (previous === RETURN && chunk[at] !== LINE_FEED);
      if (followsEnd && !isQuoted) {
        if (isWanted(line)) starts.set(line, offset + at);
        recent[line++ % recent.length] = offset + at;
      }
      at = Math.min(nextFeed(at), nextReturn(at), countsRows ? nextQuote(at) : Infinity);
      if (countsRows && chunk[at] === QUOTE) isQuoted = !isQuoted;
    }
    offset += chunk.length;
    if (line > until + 1 && offset >= FEWEST_BYTES && offset < source.size) return { starts };
  }
  for (let last = Math.max(from.line, line - SHOWN.last); last < line; last++)
    starts.set(last, recent[last % recent.length]);
  return { starts: starts.set(line, source.size), count: line - 1 };
}

/** The same for a typed table, where a line's number is all that is needed to find it. */
function findTypedLines({ rows }: TypedTable, isWanted: (line: number) => boolean, until: number) {
  const count = rows + 1;
  const starts = new Map<number, number>();
  for (let line = 1; line <= Math.min(count, Math.max(until, SHOWN.first + 1)); line++)
    if (isWanted(line)) starts.set(line, line);
  for (let line = Math.max(1, count + 1 - SHOWN.last); line <= count + 1; line++)
    starts.set(line, line);
  return { starts, count };
}

/** Finds a byte from places that only move on, without searching twice. Failing that, the last byte. */
function finderOf(chunk: Uint8Array, byte: number) {
  let found = -1;
  return (from: number) => {
    if (found < from) found = chunk.indexOf(byte, from);
    if (found < 0) found = chunk.length - 1;
    return found;
  };
}

/** Adds lines to the preview, from a known place on. Returns whether it has the last one. */
export async function showLines(reading: Reading, from = TOP, near?: number[]): Promise<boolean> {
  const { source, typed, options, preview } = reading;
  const chosen =
    near ?? [options.headerRow, options.firstRow, options.lastRow].map((line) => line ?? 0);
  const isWanted = (line: number) =>
    line <= SHOWN.first + 1 || chosen.some((near) => Math.abs(line - near) <= SHOWN.around);
  const until = from === TOP || near ? Math.max(...chosen) + SHOWN.around : Infinity;
  const { starts, count } = typed
    ? findTypedLines(typed, isWanted, until)
    : await findLines(reading, isWanted, until, from);
  // Each column takes a character at least.
  const typedLine = typed && typedLines(source, typed, SHOWN.characters + 2);
  const later = new Map(preview.laterLines);
  for (const [line, start] of [...starts].sort(([a], [b]) => a - b)) {
    const end = starts.get(line + 1);
    if (end === undefined || line <= preview.rawLines.length || later.has(line)) continue;
    const whole = (
      typedLine?.(line) ??
      readRange(source, start, Math.min(end, start + 4 * SHOWN.characters + 4)).toString()
    ).replace(/\r?\n$|\r$/, '');
    const text = whole.length > SHOWN.characters ? `${whole.slice(0, SHOWN.characters)}…` : whole;
    if (line === preview.rawLines.length + 1) preview.rawLines.push(text);
    else later.set(line, text);
  }
  preview.laterLines = [...later].sort(([a], [b]) => a - b);
  return count !== undefined;
}

/** Adds the lines that warnings name, each found from the start of its block. */
export async function showNotedLines(
  reading: Reading,
  table: Omit<Table, 'origin'>,
): Promise<void> {
  const { notes, preview } = reading;
  const { blocks, columns, profile, numbering } = table;
  const features = [...columns.keys()].filter((at) => columns[at].role === 'feature');
  const named = [...notes, ...strayWordNotes(features, columns, profile, numbering)]
    .filter(({ level }) => level === 'warning')
    .flatMap(({ params }) => namedLines(params, preview));
  const shown = new Map(preview.laterLines);
  const wanted = named.filter((line) => line > preview.rawLines.length && !shown.has(line));
  for (const [at, { start, firstLine }] of blocks.entries()) {
    const next = blocks[at + 1]?.firstLine ?? Infinity;
    const near = wanted.filter((line) => line >= firstLine && line < next);
    if (near.length > 0) await showLines(reading, { start, line: firstLine }, near);
  }
}

/** Where the rows that the user chose begin and end in the text. */
export async function chosenRange(reading: Reading): Promise<{ start?: number; end?: number }> {
  const { firstRow = 0, lastRow = 0 } = reading.options;
  const furthest = Math.max(firstRow, lastRow);
  if (furthest === 0) return {};
  const unit = reading.preview.form === 'text' ? 'line' : 'row';
  if (lastRow && firstRow > lastRow)
    throw new ProblemError('firstAfterLast', { unit, first: firstRow, last: lastRow });
  const isWanted = (line: number) => line === firstRow || line === lastRow + 1;
  const { starts, count = Infinity } = await findLines(reading, isWanted, furthest + 1);
  if (furthest > count) throw new ProblemError('pastTheEnd', { unit, line: furthest, count });
  return { start: starts.get(firstRow), end: lastRow ? starts.get(lastRow + 1) : undefined };
}
