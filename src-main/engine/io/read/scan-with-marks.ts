import { DECIMAL_MARK } from '#shared/table/detect/detectors-of-values';
import { firstFinding } from '#shared/table/detect/evidence/detector';
import type { Layout } from '#shared/table/detect/evidence/layout';
import { marksMatter } from '#shared/table/detect/values/voted-marks';
import type { Reading } from '#engine/io/source/reading';
import { scanRows, scanWithoutRepeats, type Scan } from './scan-rows';

/** The whole file decides the decimal marks. If the first rows misled, it is read again. */
export async function scanWithRightMarks(reading: Reading, layout: Layout): Promise<Scan> {
  const { options, preview } = reading;
  const scan = await scanWithoutRepeats(reading, layout);
  const { profile } = scan;
  const found = firstFinding(DECIMAL_MARK, { profile, names: layout.names, preview }, options);
  if (!preview.hasSchema) preview.decimal = options.decimal ?? found?.mark;
  reading.notes.push(...(found?.notes ?? []));
  if (!found || !marksMatter(profile, layout.format.decimalMarks, found.columnMarks)) return scan;
  scan.blocks.length = 0;
  const format = { ...layout.format, decimalMarks: found.columnMarks };
  return scanRows(reading, { ...layout, format });
}
