import type { SampleRow } from '#shared/table/detect/evidence/sample';
import { summaryKind } from '#shared/table/parse/summary-names';
import { footerDetector } from './footer-detector';

export const nameOf = ({ cells }: SampleRow) => cells.find((cell) => cell !== '')?.trim() ?? '';

/** Total or Mean, unless the table opens with such a name or repeats it, as a rating "Average". */
export const summaryRow = footerDetector(({ row, layout: { firstRows } }) => {
  const name = nameOf(row);
  const kind = summaryKind(name);
  if (!kind || kind === 'whole' || kind === summaryKind(nameOf(firstRows.at(0) ?? row))) return;
  const isRepeated = firstRows.filter((other) => nameOf(other) === name).length > 1;
  return !isRepeated && { isTotal: kind === 'summary' || isCount(row), despiteNumbers: true };
});

/** N, and the same whole number under every column. */
function isCount(row: SampleRow): boolean {
  const [count, ...others] = row.cells.filter((_, at) => row.kinds[at] === 'number');
  const areEqual = others.length > 0 && others.every((other) => other === count);
  return /^(?:n|count):?$/i.test(nameOf(row)) && areEqual && /^[1-9]\d*$/.test(count.trim());
}
