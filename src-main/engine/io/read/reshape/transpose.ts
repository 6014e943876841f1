import { ProblemError } from '#shared/messages/problem';
import { guessRoles } from '#shared/table/detect/guess-roles';
import { partsOf } from '#shared/table/detect/shape/parts';
import { infoNote, type Remedy } from '#shared/table/note';
import { GRID_SYNTAX, gridCell } from '#engine/io/formats/grid-text';
import type { Scanned } from '#engine/io/read/scan-rows';
import type { Reading } from '#engine/io/source/reading';
import { cellsOf } from './cells';
import { rewrite } from './rewrite';
import { columnsNamed, tableShape } from './shape-of';

/** Makes a row of each sample's column. `chosen` names the columns that are no samples. */
export async function transpose(
  reading: Reading,
  scanned: Scanned,
  chosen: string[] | undefined,
): Promise<Scanned & { annotations: string[]; namer?: string }> {
  const { layout, scan } = scanned;
  const columns = guessRoles(layout, scan.profile, reading.options);
  const parts = partsOf(tableShape(scanned, columns), chosen && columnsNamed(chosen, layout));
  const { namer, samples } = parts;
  if (samples.length === 0) throw new ProblemError('noSamplesLeft');
  const annotations = parts.annotations.map((at) => layout.names[at]);
  const none = { label: 'useAsSamples', reading: { annotations: [] } } satisfies Remedy;
  if (namer !== undefined && columns[namer].role === 'feature' && !chosen)
    reading.notes.push(infoNote('axisNamesFeatures', { column: layout.names[namer] }, none));
  if (annotations.length > 0 && !chosen) {
    const params = { count: annotations.length, columns: annotations };
    reading.notes.push(infoNote('annotationColumns', params, none));
  }

  reading.options.transpose = false;
  // Line n is the file's column n, so that a note can name it. The names take the first line.
  const kept = namer === undefined ? samples : [namer, ...samples];
  const headerRow = namer === undefined ? 0 : 1;
  const offset = namer !== undefined && samples[0] < namer ? -1 : 0;
  const lineOf = (column: number) => (column === namer ? 1 : column + 1 - offset);
  const rewritten = await rewrite(reading, transposedLines(reading, scanned, kept, lineOf), {
    headerRow,
    firstRow: lineOf(samples[0]),
    hasRowNames: layout.headerRow > 0,
  });
  return {
    ...rewritten,
    numbering: { unit: 'column', offset },
    annotations,
    namer: layout.names[namer ?? -1],
  };
}

/** Each column as a line of text, led by its name where the table has a header. */
async function* transposedLines(
  { work }: Reading,
  { layout, scan }: Scanned,
  columns: number[],
  lineOf: (column: number) => number,
): AsyncGenerator<string> {
  // One piece for each block, since a string for each cell would take ten times the memory.
  const pieces = columns.map((column) =>
    layout.headerRow > 0 ? [gridCell(layout.names[column])] : [],
  );
  for await (const [texts, block] of cellsOf(scan.blocks, columns, work)) {
    texts.forEach((cells, column) => {
      const all = Array.from({ length: block.rows }, (_, row) => gridCell(cells[row]));
      pieces[column].push(all.join(GRID_SYNTAX.delimiter));
    });
  }
  let last = 0;
  for (const [at, cells] of pieces.entries()) {
    const line = lineOf(columns[at]);
    yield `${'\n'.repeat(line - last - 1)}${cells.splice(0).join(GRID_SYNTAX.delimiter)}\n`;
    last = line;
  }
}
