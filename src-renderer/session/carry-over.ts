// Which of the user's choices still hold for a table that has just been read.
import { say } from '#shared/messages/say';
import { goneColumnNotes, holdoutByIndex } from '#shared/protocol/roles-by-name';
import type { FitChoices } from '#shared/protocol/setup';
import { sayNote } from '#shared/table/note';
import type { RowSet } from '#shared/table/row-set';
import { notice } from '#renderer/app/notices';
import type { OpenTable } from './reading';

/** Two readings with the same key have the same rows in the same places. */
const rowsKeyOf = ({ version, table, preview }: OpenTable): string =>
  JSON.stringify([
    version,
    table.rows,
    preview.sheet,
    preview.transpose,
    preview.headerRow,
    preview.footerRows,
  ]);

export function createCarryOver() {
  const pickedAmong = new WeakMap<RowSet, string>();

  function notePicked(rows: RowSet | null, among: OpenTable) {
    if (rows) pickedAmong.set(rows, rowsKeyOf(among));
  }

  /** Tells the user of what does not. */
  function carriedOver(wanted: FitChoices, opened: OpenTable): FitChoices {
    const { table, savedRows } = opened;
    const { leftOut, holdout } = wanted;
    // Where the rows may have moved, their positions would name other rows.
    const key = leftOut && pickedAmong.get(leftOut);
    const keepsRows = key ? key === rowsKeyOf(opened) : savedRows === table.rows;
    const isHoldoutGone = holdout && 'column' in holdout && !holdoutByIndex(table.columns, holdout);
    const isProject = savedRows !== undefined;
    const details = [
      ...(leftOut && !keepsRows ? [say('project.rowsBackIn')] : []),
      ...(isHoldoutGone ? [say('project.holdoutEnded', holdout)] : []),
      ...(isProject
        ? goneColumnNotes(table.columns, { ...wanted, holdout: null }).map(sayNote)
        : []),
    ];
    if (details.length > 0) {
      const told =
        notice.value?.tone === 'problem'
          ? notice.value
          : { title: say('notice.readAnew'), details: [] };
      notice.value = { ...told, tone: 'problem', details: [...told.details, ...details] };
    }
    return {
      ...wanted,
      holdout: isHoldoutGone ? null : holdout,
      leftOut: keepsRows ? leftOut : null,
    };
  }

  return { notePicked, carriedOver };
}
