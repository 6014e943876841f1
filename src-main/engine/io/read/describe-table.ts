import { ROW_SUGGESTIONS } from '#shared/table/detect/detectors';
import { VALUE_SUGGESTIONS } from '#shared/table/detect/detectors-of-values';
import { allFindings } from '#shared/table/detect/evidence/detector';
import { guessRoles } from '#shared/table/detect/guess-roles';
import type { Reading } from '#engine/io/source/reading';
import type { Table } from '#engine/runtime/table';
import { mixedSignNotes } from './mixed-signs';
import type { Scanned } from './scan-rows';

/** Gives the columns their roles, and adds what the whole table suggests to the notes. */
export async function describeTable(
  reading: Reading,
  { layout, scan, numbering }: Scanned,
): Promise<Omit<Table, 'origin'>> {
  const { options, preview, notes } = reading;
  const { blocks, profile } = scan;
  const columns = guessRoles(layout, profile, options);
  const features = [...columns.keys()].filter((column) => columns[column].role === 'feature');
  const footer = preview.hasSchema ? null : scan.footer;
  const evidence = { layout, columns, features, profile, footer, numbering, options, notes };
  notes.push(
    ...allFindings([...ROW_SUGGESTIONS, ...VALUE_SUGGESTIONS], evidence, options).flatMap(
      (found) => found.notes ?? [],
    ),
  );
  const table = {
    source: reading.source,
    rows: profile.rows,
    columns,
    blocks,
    profile,
    numbering,
    notes,
  };
  notes.push(...(await mixedSignNotes(table, reading.work)));
  return table;
}
