import { formatCount } from '#shared/charts/format';
import { joinList, say, type MessageKey, type MessageParams } from '#shared/messages/say';
import { joinedName } from '#shared/table/reshape/join-keys';
import type { ReportFacts } from './facts';
import type { Content } from './markup';
import { entry, shortName } from './parts';

/** What the user chose. What was guessed and is worth knowing has a note. */
export function readingEntries({ setup: { reading } }: ReportFacts): Content {
  const { firstRow, lastRow, readAs = [], belowLimit, pivot, annotations, join, on } = reading;
  const layout = (isChosen: boolean | undefined, key: MessageKey, params?: MessageParams) =>
    isChosen && entry(say('report.data.layout'), say(key, params));
  const { sheet, encoding, delimiter, decimal, headerRow, footerRows, transpose } = reading;
  const markers = (reading.missingMarkers ?? []).map((marker) =>
    say('report.data.marker', { marker: shortName(marker) }),
  );
  const header = headerRow === 0 ? say('data.headerRowNone') : headerRow?.toString();
  const texts: Record<keyof typeof reading, Content> = {
    sheet: sheet && entry(say('report.data.sheet'), sheet),
    encoding: encoding && entry(say('data.encoding'), encoding),
    delimiter: delimiter && entry(say('data.delimiter'), say(`data.delimiter.${delimiter}`)),
    decimal: decimal && entry(say('data.decimal'), say(`data.decimal.${decimal}`)),
    headerRow: header && entry(say('data.headerRow'), header),
    firstRow: !!firstRow && entry(say('data.firstRow'), String(firstRow)),
    lastRow: !!lastRow && entry(say('data.lastRow'), String(lastRow)),
    footerRows:
      footerRows !== undefined && entry(say('report.data.footerRows'), formatCount(footerRows)),
    quotes: layout(reading.quotes === false, 'data.noQuotes'),
    keepRepeatedHeaders: layout(reading.keepRepeatedHeaders, 'data.keepRepeatedHeaders'),
    keepEmptyRows: layout(reading.keepEmptyRows, 'data.keepEmptyRows'),
    rowNames: layout(
      reading.rowNames !== undefined,
      reading.rowNames ? 'data.rowNames' : 'report.data.noRowNames',
    ),
    skipHiddenRows: layout(reading.skipHiddenRows, 'report.data.hiddenSkipped'),
    pivot:
      pivot &&
      layout(true, 'report.data.pivoted', {
        names: shortName(pivot[0]),
        values: shortName(pivot[1]),
      }),
    transpose: layout(transpose, 'report.data.transposed'),
    annotations:
      annotations &&
      entry(
        say('reshape.annotations'),
        joinList(annotations.map((name) => shortName(name))) || say('data.headerRowNone'),
      ),
    join: join && entry(say('report.data.joined'), joinedName(join)),
    on: join && on && entry(say('report.data.key'), on),
    readAs:
      readAs.length > 0 &&
      entry(
        say('report.data.readAs'),
        joinList(readAs.map(([word, number]) => `${shortName(word)} = ${number}`)),
      ),
    belowLimit:
      belowLimit &&
      entry(say('report.data.belowLimit'), say(`report.data.belowLimit.${belowLimit}`)),
    missingMarkers: markers.length > 0 && entry(say('report.data.markers'), joinList(markers)),
  };
  return Object.values(texts);
}
