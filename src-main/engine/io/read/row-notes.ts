import { oddityNotes } from '#shared/table/columns/cell-notes';
import { TABLE_END } from '#shared/table/detect/detectors';
import { firstFinding } from '#shared/table/detect/evidence/detector';
import { isAlignment } from '#shared/table/detect/text/aligned-columns';
import { infoNote, warningNote, type Note, type NoteCode, type Remedy } from '#shared/table/note';
import { excerpt } from '#shared/table/parse/sightings';
import type { Reading } from '#engine/io/source/reading';
import { readRange } from '#engine/runtime/blocks/byte-source';
import type { Scanned } from './scan-rows';

const BELOW_BYTES = 2 ** 16;

/** What was left out below the table or found among its rows, each with the way to undo it. */
export function rowNotes(reading: Reading, scanned: Scanned, lastLine: number): Note[] {
  const { options, preview } = reading;
  const { layout, numbering } = scanned;
  const { profile, footer } = scanned.scan;
  const { ragged, skippedEmpty } = profile.oddities;
  const evidence = { layout, profile, footer, lastLine, unit: numbering.unit, options };
  const found = preview.hasSchema ? undefined : firstFinding(TABLE_END, evidence, options);
  const remedies: Partial<Record<NoteCode, Remedy>> = {
    repeatedHeaders: { label: 'readAsData', reading: { keepRepeatedHeaders: true } },
    ...(preview.form === 'text' && {
      swallowedRows: { label: 'noQuotes', reading: { quotes: false } },
    }),
  };
  const areHidden = options.skipHiddenRows && skippedEmpty.count <= (preview.hiddenRows ?? 0);
  const saidAlready = [found?.explains, areHidden && 'emptyRowsSkipped'];
  const isUneven = preview.delimiter && isAlignment(preview.delimiter) && ragged.count > 0;
  return [
    ...(footer?.notes ?? []),
    ...belowLastRow(reading, scanned, lastLine),
    ...(found?.notes ?? []),
    ...oddityNotes(profile, numbering)
      .filter(({ code }) => !saidAlready.includes(code))
      .map((note) => (note.code in remedies ? { ...note, remedy: remedies[note.code] } : note)),
    ...(isUneven ? [warningNote('unevenAlignment')] : []),
  ];
}

function belowLastRow({ source }: Reading, { layout, scan, numbering }: Scanned, line: number) {
  if (layout.end === undefined) return [];
  const end = Math.max(layout.end, scan.blocks.at(-1)?.end ?? 0);
  const below = readRange(source, end, end + BELOW_BYTES).toString();
  const text = /\S.*/.exec(below.replaceAll(layout.format.delimiter, ' '))?.[0].trim();
  const params = { unit: numbering.unit, line, text: excerpt(text ?? '') };
  return text ? [infoNote('belowLastRow', params)] : [];
}
