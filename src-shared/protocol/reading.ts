// How a file is read: as the window sends it, and as flags say it.
import * as v from 'valibot';
import {
  BELOW_LIMIT,
  DECIMAL_MARKS,
  DELIMITERS,
  type ReadingOptions,
} from '#shared/table/settings';
import { flag, listFlag } from './parts/flag';
import { finite, index, k as line, name } from './parts/schemas';

export const readingSchema = v.partial(
  v.strictObject({
    delimiter: v.picklist(DELIMITERS),
    decimal: v.picklist(DECIMAL_MARKS),
    encoding: name,
    headerRow: index,
    footerRows: index,
    firstRow: line,
    lastRow: line,
    quotes: v.boolean(),
    keepRepeatedHeaders: v.boolean(),
    keepEmptyRows: v.boolean(),
    rowNames: v.boolean(),
    sheet: name,
    skipHiddenRows: v.boolean(),
    missingMarkers: v.pipe(v.array(name), v.maxLength(100)),
    readAs: v.pipe(v.array(v.strictTuple([name, finite])), v.maxLength(500)),
    belowLimit: v.picklist(BELOW_LIMIT),
    pivot: v.strictTuple([v.string(), v.string()]),
    transpose: v.boolean(),
    annotations: v.array(v.string()),
    join: v.string(),
    on: v.string(),
  }),
);

export function flagsOfReading(reading: ReadingOptions): string[] {
  return [
    ...flag('--sheet', reading.sheet),
    ...flag('--skip-hidden-rows', reading.skipHiddenRows),
    ...flag('--encoding', reading.encoding),
    ...flag('--delimiter', reading.delimiter?.replace('\t', 'tab')),
    ...flag('--no-quotes', reading.quotes === false),
    ...flag('--decimal', reading.decimal),
    ...(reading.headerRow === 0 ? ['--no-header'] : flag('--header-row', reading.headerRow)),
    ...flag('--first-row', reading.firstRow),
    ...flag('--last-row', reading.lastRow),
    ...flag('--footer-rows', reading.footerRows),
    ...flag('--keep-repeated-headers', reading.keepRepeatedHeaders),
    ...flag('--keep-empty-rows', reading.keepEmptyRows),
    ...flag('--row-names', reading.rowNames),
    ...flag('--no-row-names', reading.rowNames === false),
    ...listFlag('--pivot', reading.pivot),
    ...flag('--transpose', reading.transpose),
    ...(reading.annotations?.length === 0
      ? ['--annotations=']
      : listFlag('--annotations', reading.annotations)),
    ...flag('--join', reading.join),
    ...flag('--on', reading.on),
    ...listFlag('--na', reading.missingMarkers),
    ...listFlag(
      '--read-as',
      reading.readAs?.map((pair) => pair.join('=')),
    ),
    ...flag('--below-limit', reading.belowLimit),
  ];
}
