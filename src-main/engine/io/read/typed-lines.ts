// The lines of text that a typed table stands for. Only a few are ever made: to show, and to guess from.
import { rowOf } from '#shared/numeric/matrix';
import { findRecordEnd, splitRecord } from '#shared/table/parse/records';
import { utf8Decoder } from '#shared/table/parse/utf8';
import { GRID_SYNTAX, gridLine } from '#engine/io/formats/grid-text';
import type { TypedTable } from '#engine/io/source/reading';
import type { ByteSource } from '#engine/runtime/blocks/byte-source';
import { typedRows, type TypedBlock } from '#engine/runtime/blocks/typed-cells';

const { delimiter } = GRID_SYNTAX;

/** Makes any line, of which the header is the first. It is quickest for lines in order. */
export function typedLines(source: ByteSource, { header, blocks }: TypedTable, columns = Infinity) {
  let open: { block: TypedBlock; lineOf: (row: number) => string } | undefined;
  return (line: number): string => {
    let row = line - 2;
    if (row < 0) return header;
    const block = blocks.find(({ typed }) => (row -= typed.rows) < 0) ?? blocks[0];
    if (open?.block !== block) open = { block, lineOf: linesIn(source, block, columns) };
    return open.lineOf(row + block.typed.rows);
  };
}

function linesIn(source: ByteSource, block: TypedBlock, columns: number) {
  const rows = typedRows(source, block);
  const { text, textColumns } = rows;
  const numbers = rows.numbers((column) => column < columns);
  const starts = [0];
  return (row: number) => {
    for (let at = starts.length - 1; at <= row; at++)
      starts.push(findRecordEnd(text, starts[at], delimiter.charCodeAt(0)));
    const record = utf8Decoder.decode(text.subarray(starts[row], starts[row + 1] - 1));
    const texts = splitRecord(record, delimiter);
    const cells: unknown[] = Array.from(rowOf(numbers, row).subarray(0, columns), (number) =>
      Number.isNaN(number) ? '' : number,
    );
    textColumns.forEach((column, at) => {
      if (cells[column] === '') cells[column] = texts[at + 1];
    });
    // A lone empty cell would be a blank line, and blank lines are not rows.
    return gridLine(cells).replace(/^\n/, '\t\n');
  };
}
