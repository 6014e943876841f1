import type { SampleRow } from '#shared/table/detect/evidence/sample';
import { footerDetector } from './footer-detector';

const SUMMARY_NAME =
  /^(?:(?:grand )?totals?|totale|totaal|sum|summe|somme|gesamt|mean|average|avg|mittelwert|moyenne|promedio|median|minimum|maximum|variance|st(?:andar)?d?\.? ?dev(?:\.|iation)?|итого|合计|总计|合計|平均值?):?$/i;
/** Max may be a person and SD a state, so these do not start a footer by themselves. */
const SHORT_SUMMARY_NAME = /^(?:min|max|sd|std|sem?|var|cv|n|count)\.?:?$/i;

const nameOf = ({ cells }: SampleRow) => cells.find((cell) => cell !== '')?.trim() ?? '';

/** Total or Mean, unless the table opens with such a name or repeats it, as a rating "Average". */
export const summaryRow = footerDetector(({ row, layout: { firstRows } }) => {
  const name = nameOf(row);
  const names = [SUMMARY_NAME, SHORT_SUMMARY_NAME].find((some) => some.test(name));
  if (!names || names.test(nameOf(firstRows.at(0) ?? row))) return;
  const isRepeated = firstRows.filter((other) => nameOf(other) === name).length > 1;
  return !isRepeated && { isTotal: names === SUMMARY_NAME, despiteNumbers: true };
});
