import { sightingParams } from '#shared/table/columns/cell-notes';
import { filled, type SampleRow } from '#shared/table/detect/evidence/sample';
import { warningNote } from '#shared/table/note';
import { addSighting, noSightings } from '#shared/table/parse/sightings';
import { isSummaryLabel } from '#shared/table/parse/suspect-rows';
import { endAt, endDetector, lastRowsOf, lineAbove } from './end-detector';

const AGGREGATE =
  /^(?:world|all|overall|global|national|OECD|EU|European Union|welt|monde)\b|^(?:全国|世界)/i;

/** A few rows below an empty one, under a heading, without names, or named as a whole is. */
export const rowsSetApart = endDetector((read) => {
  const { layout, profile, unit } = read;
  const rows = lastRowsOf(read);
  const blank = rows.findIndex(({ used }) => used === 0);
  const label = layout.numeric.indexOf(false, layout.margin);
  if (blank < 1 || label < 0) return;
  const below = rows.slice(blank).filter(({ used }) => used > 0);
  const apart = below.filter(({ numbers }) => numbers > 0);
  if (apart.length === 0 || apart.length > profile.rows / 3) return;
  const nameOf = ({ cells }: SampleRow) => cells.at(label)?.trim() ?? '';
  const areNamed = rows.slice(0, blank).every(nameOf);
  const isHeading = (row: SampleRow) => row.numbers === 0 && filled(row) === 1;
  const isUnlikeData = (row: SampleRow) =>
    isHeading(row) ||
    (areNamed && !nameOf(row)) ||
    AGGREGATE.test(nameOf(row)) ||
    isSummaryLabel(nameOf(row));
  // In a table that has sections throughout, the last is one like the others.
  const hasSections = layout.firstRows.some(
    (row) => isHeading(row) && row.line === layout.firstLine,
  );
  if (hasSections || !below.some(isUnlikeData)) return;
  const sightings = noSightings();
  for (const row of apart) addSighting(sightings, row.line, nameOf(row));
  const params = sightingParams(sightings, { unit, offset: 0 });
  return { notes: [warningNote('rowsSetApart', params, endAt(lineAbove(apart[0], rows)))] };
});
