import type { Phrase } from '#shared/messages/say';
import { grouped } from '#shared/numeric/grouped';
import { wordsOf } from '#shared/table/detect/columns/column-detector';
import { isNumber } from '#shared/table/parse/read-number';
import { splitRecord } from '#shared/table/parse/records';
import { columnsDetector, likeness } from './shape-detector';

const GROUP_NAME =
  /^(?:sample )?(?:label|class|group|condition|treatment|batch|phenotype|genotype|tissue|type|diagnosis|status|sex|分组|组别|类别)s?$/;
const FEWEST_SAMPLES = 4;

export const isGroupName = (name: string): boolean => GROUP_NAME.test(wordsOf(name));

/** A row under the header that sorts the columns into groups, such as "Label,dry,dry,wet,wet". */
export const groupRow = columnsDetector((table) => {
  const { layout, columns, numbering, samples, namer = 0 } = table;
  if (layout.headerRow === 0 || samples.length < FEWEST_SAMPLES) return;
  const passedOver = layout.headerRecords.slice(1).map((record, at) => ({
    cells: splitRecord(record, layout.format.delimiter),
    line: layout.headerRow + at + 1,
  }));
  const [{ cells, line } = { cells: [], line: 0 }] = [...passedOver, ...layout.firstRows];
  // A record that was passed over has lost the tabs of its first cells, if those were empty.
  const shift = Math.max(0, columns.length - cells.length);
  const words = samples.map((at) => cells[at - shift]?.trim() ?? '');
  const groups = [...grouped(words, (word) => word)];
  if (groups.length < 2 || groups.some(([word, { length }]) => !word || length < 2)) return;
  const areWords = !words.some(isNumber) && !layout.notes.some(({ code }) => code === 'unitsRow');
  const [header] = layout.headerRecords.map((record) =>
    splitRecord(record, layout.format.delimiter),
  );
  const names = samples.map((at) => header.at(at - columns.length) ?? '');
  const areInNames = names.every((name, at) => name.includes(words[at]));
  // Under names that repeat, it is the second level of a header.
  if (new Set(names).size < names.length) return;
  const isNamed = shift === 0 && isGroupName(cells[namer]);
  if (!isNamed && !(areWords && (areInNames || likeness(table, Math.asinh) > 0.95))) return;
  const place: Phrase = {
    key: 'common.place',
    params: { unit: numbering.unit, at: String(line + numbering.offset) },
  };
  return { code: 'groupsInRow', params: { place: [place], groups: groups.map(([word]) => word) } };
});
