import {
  describeRow,
  filled,
  isComment,
  type SampleRow,
} from '#shared/table/detect/evidence/sample';
import { fullNames, namesBlanks, tellsApart } from '#shared/table/detect/under-header/full-names';
import { isUnitsRow } from '#shared/table/detect/under-header/units-row';
import { headerDetector, overNumbers, type Shape } from './header-detector';

/** Words above the data, in every column but perhaps one. */
export const fullHeader = headerDetector((shape) => {
  const header = bestNamed(shape);
  return header && filled(header) >= shape.fullest - 1 && { header: topLevel(header, shape) };
});

/** Words over only some columns. They may be group names over a header of numbers. */
export const partialHeader = headerDetector((shape) => {
  const header = bestNamed(shape);
  return header && { header: topLevel(header, shape) };
});

/** Names that repeat or are blank are completed by the groups right above them, where the header then begins. */
function topLevel(header: SampleRow, shape: Shape): SampleRow {
  let top = header;
  for (let names = header; ;) {
    const above = shape.body.find((row) => row.line + row.lines === top.line);
    if (!above || isComment(above) || !(tellsApart(above, names) || namesBlanks(above, names)))
      return top;
    [top, names] = [above, describeRow({ ...names, cells: fullNames(above, names) })];
  }
}

export function couldName(row: SampleRow, shape: Shape): boolean {
  const { columns, fullest, numeric } = shape;
  const fits = row.cells.length >= columns - 1 && row.used <= numeric.length;
  const isTitle =
    filled(row) < columns && (filled(row) < fullest / 2 || row.used === 1 || isComment(row));
  const isRemark = row.cells[0] === '#' && !numeric[0];
  return fits && !isTitle && !isRemark && overNumbers(row, 'word', shape).length > 0;
}

/** Group names above a header, and units or stray words below it, name fewer columns apart. */
function bestNamed(shape: Shape): SampleRow | undefined {
  const { rows, first } = shape;
  const above = first ? rows.slice(0, rows.indexOf(first)) : rows;
  // Of several comments only the last can be a header.
  const lastComment = above.filter(isComment).at(-1);
  const candidates = above.filter(
    (row) => couldName(row, shape) && (row === lastComment || !isComment(row)),
  );
  const merits = candidates.map((row) => {
    const names = overNumbers(row, 'word', shape);
    const merit = names.length + new Set(names).size + overNumbers(row, 'number', shape).length / 2;
    return isUnitsRow(row, shape.numeric) ? merit * 0.6 : merit;
  });
  const best = candidates.filter((_, index) => merits[index] === Math.max(...merits));
  // Above two columns, lines such as "Operator,Lab" are as good as the header that follows them.
  if (shape.columns === 2) return best.at(-1);
  return best.filter((row, index) => index === 0 || row.line > best[index - 1].line + 1).at(-1);
}
