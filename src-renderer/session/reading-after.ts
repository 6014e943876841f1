import type { ReadingOptions } from '#shared/table/settings';

/** How numbers and gaps are written holds for a whole workbook. The layout is each sheet's own. */
export function readingAfter(reading: ReadingOptions, change: ReadingOptions): ReadingOptions {
  if (!('sheet' in change)) return { ...reading, ...change };
  const { decimal, missingMarkers } = reading;
  return { ...(decimal && { decimal }), ...(missingMarkers && { missingMarkers }), ...change };
}
