import { formatCount } from '#shared/charts/format';
import { joinList, say } from '#shared/messages/say';
import type { ReportFacts } from './facts';
import type { Content } from './markup';
import { entry, shortName } from './parts';

/** What the user chose. What was guessed and is worth knowing has a note. */
export function readingEntries({ setup: { reading } }: ReportFacts): Content {
  const { sheet, encoding, delimiter, decimal, headerRow, footerRows, transpose } = reading;
  const markers = (reading.missingMarkers ?? []).map((marker) =>
    say('report.data.marker', { marker: shortName(marker) }),
  );
  const header = headerRow === 0 ? say('data.headerRowNone') : headerRow?.toString();
  const texts: Partial<Record<keyof typeof reading, Content>> = {
    sheet: sheet && entry(say('report.data.sheet'), sheet),
    encoding: encoding && entry(say('data.encoding'), encoding),
    delimiter: delimiter && entry(say('data.delimiter'), say(`data.delimiter.${delimiter}`)),
    decimal: decimal && entry(say('data.decimal'), say(`data.decimal.${decimal}`)),
    headerRow: header && entry(say('data.headerRow'), header),
    footerRows:
      footerRows !== undefined && entry(say('report.data.footerRows'), formatCount(footerRows)),
    transpose: transpose && entry(say('report.data.layout'), say('report.data.transposed')),
    missingMarkers: markers.length > 0 && entry(say('report.data.markers'), joinList(markers)),
  };
  return Object.values(texts);
}
