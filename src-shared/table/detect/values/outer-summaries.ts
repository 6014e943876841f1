import { sightingParams } from '#shared/table/columns/cell-notes';
import type { SampleRow } from '#shared/table/detect/evidence/sample';
import { nameOf } from '#shared/table/detect/footer/summary-row';
import { endAt, lastRowsOf, lineAbove } from '#shared/table/detect/table-end/end-detector';
import { warningNote, type Note, type Remedy } from '#shared/table/note';
import { addSighting, noSightings } from '#shared/table/parse/sightings';
import { summaryKind } from '#shared/table/parse/summary-names';
import type { TableAsRead } from './value-detector';

/** The first or the last rows are named as totals, statistics or wholes are, and no others. */
export function outerSummaries(table: TableAsRead): Note[] {
  const { layout, profile, footer, numbering, options } = table;
  const lastLine = layout.firstLine + profile.lines - 1;
  const first = layout.firstRows.filter(({ line }) => line <= lastLine);
  const last = lastRowsOf({ footer, lastLine, options }).filter(({ used }) => used > 0);
  const note = (rows: SampleRow[], remedy: Remedy) => {
    const sightings = noSightings();
    for (const row of rows) addSighting(sightings, row.line, nameOf(row));
    return warningNote('outerSummaries', sightingParams(sightings, numbering), remedy);
  };

  const top = options.firstRow ? [] : leadingSummaries(first);
  const isEndChosen = options.lastRow !== undefined || options.footerRows !== undefined;
  const bottom = isEndChosen ? [] : leadingSummaries([...last].reverse()).reverse();
  const notes: Note[] = [];
  if (top.length > 0)
    notes.push(note(top, { label: 'startBelow', reading: { firstRow: first[top.length].line } }));
  if (bottom.length > 0) notes.push(note(bottom, endAt(lineAbove(bottom[0], last))));
  return notes;
}

function leadingSummaries(rows: SampleRow[]): SampleRow[] {
  const names = rows.map(nameOf);
  const kinds = names.map(summaryKind);
  const length = kinds.indexOf(undefined);
  if (length < 1 || length > rows.length / 2) return [];
  const [run, rest] = [names.slice(0, length), names.slice(length)];
  // Among codes as short as they are, such names are codes too.
  const isSure =
    kinds.slice(0, length).some((kind) => kind !== 'short') ||
    (length > 1 &&
      rest.every((name) => name.length > 3) &&
      run.some((name) => /\p{L}{2}/u.test(name)));
  const areRepeated = run.some((name) => rest.includes(name));
  return isSure && !areRepeated ? rows.slice(0, length) : [];
}
