import type { Column, RoleReason } from '#shared/table/column';
import { wordsOf } from '#shared/table/detect/columns/column-detector';
import { infoNote } from '#shared/table/note';
import type { Profile } from '#shared/table/parse/profile';
import { isGroupName } from './group-row';

const TELLING_NAME = /(?:^| )(?:year|date|id|code|rank|lat(?:itude)?|lon(?:gitude)?)(?: |$)/;
const BY_CONTENT: RoleReason[] = ['mixed', 'text', 'empty', 'constant', 'mostlyMissing', 'rowName'];

export const asLabel = (column: Column): Column => ({
  ...column,
  role: 'label',
  reason: 'reshaped',
});

/**
 * The first `identifiers` columns, and the rows of groups that stood under the header, are labels.
 * Among many features of few samples some look like years or codes by chance, so only a name counts.
 */
export function reshapedRoles(columns: Column[], identifiers: number, profile: Profile) {
  const groups: number[] = [];
  let isLeading = identifiers === 0;
  const settled = columns.map((column, at): Column => {
    const { name, reason } = column;
    if (at < identifiers) return asLabel(column);
    if (BY_CONTENT.includes(reason)) return column;
    isLeading &&= isGroupName(name) && profile.numbers.fraction[at] === 0;
    if (isLeading) groups.push(at);
    if (isLeading) return asLabel(column);
    if (reason === 'measurement' || isGroupName(name) || TELLING_NAME.test(wordsOf(name)))
      return column;
    return { ...column, role: 'feature', reason: 'measurement' };
  });
  const params = { count: groups.length, columns: groups.map((at) => columns[at].name) };
  const remedy = { label: 'useAsFeature', role: 'feature', columns: groups } as const;
  return {
    columns: settled,
    notes: groups.length > 0 ? [infoNote('codedGroups', params, remedy)] : [],
  };
}
