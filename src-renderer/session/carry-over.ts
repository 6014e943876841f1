// Which of the user's choices still hold for a table that has just been read.
import { say } from '#shared/messages/say';
import { goneColumnNotes, holdoutByIndex, type RolesByName } from '#shared/protocol/roles-by-name';
import type { FitChoices } from '#shared/protocol/setup';
import { sayNote } from '#shared/table/note';
import { shapeKeyOf } from '#shared/table/reshape/reshaping';
import type { RowSet } from '#shared/table/row-set';
import { placesOfSaved } from '#shared/table/saved-rows';
import type { Role } from '#shared/table/settings';
import { notice } from '#renderer/app/notices';
import type { OpenTable } from './reading';

const MOVING_ROWS = [
  'lastRow',
  'quotes',
  'keepRepeatedHeaders',
  'keepEmptyRows',
  'skipHiddenRows',
  'pivot',
] as const;

/** Two readings with the same key have the same rows in the same places. */
const rowsKeyOf = ({ version, table, preview, reading }: OpenTable): string =>
  JSON.stringify([
    version,
    table.rows,
    preview.sheet,
    preview.transpose,
    preview.headerRow,
    preview.firstRow,
    preview.footerRows,
    preview.reshaping?.annotations,
    ...MOVING_ROWS.map((option) => reading[option]),
  ]);

export function createCarryOver() {
  const pickedAmong = new WeakMap<RowSet, string>();

  function notePicked(rows: RowSet | null, among: OpenTable) {
    if (rows) pickedAmong.set(rows, rowsKeyOf(among));
  }

  let earlier: OpenTable | undefined;
  const rolesByShape = new Map<string, RolesByName>();

  /** Each shape of the table has roles of its own, which wait for it while it has another. */
  function rolesFor(roles: RolesByName, opened: OpenTable): RolesByName {
    if (earlier?.opening !== opened.opening) {
      earlier = opened;
      rolesByShape.clear();
    }
    rolesByShape.set(shapeKeyOf((opened.setup ?? earlier).reading), roles);
    earlier = opened;
    return rolesByShape.get(shapeKeyOf(opened.reading)) ?? new Map<string, Role>();
  }

  /** Tells the user of what does not. */
  function carriedOver(wanted: FitChoices, opened: OpenTable): FitChoices {
    const { table, savedRows } = opened;
    const { leftOut, holdout } = wanted;
    // Where the rows may have moved, their positions would name other rows.
    const key = leftOut && pickedAmong.get(leftOut);
    let kept = key === rowsKeyOf(opened) ? leftOut : null;
    if (leftOut && !key && savedRows !== undefined)
      kept = placesOfSaved(leftOut, savedRows, table, opened.preview);
    const isHoldoutGone = holdout && 'column' in holdout && !holdoutByIndex(table.columns, holdout);
    const isProject = savedRows !== undefined;
    const details = [
      ...(leftOut && !kept ? [say('project.rowsBackIn')] : []),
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
      roles: rolesFor(wanted.roles, opened),
      holdout: isHoldoutGone ? null : holdout,
      leftOut: kept,
    };
  }

  return { notePicked, carriedOver };
}
