import { REASONS, type Column, type RoleReason } from '#shared/table/column';
import type { Profile } from '#shared/table/parse/profile';
import type { ReadingOptions } from '#shared/table/settings';
import { factsOf } from './columns/column-detector';
import { COLUMNS } from './detectors-of-values';
import { ask } from './evidence/detector';
import type { Layout } from './evidence/layout';

export function guessRoles(layout: Layout, profile: Profile, options: ReadingOptions): Column[] {
  const facts = layout.names.map((name, index) => factsOf(name, index, profile));
  const reasons = facts.map((): RoleReason => 'measurement');
  let open = facts;
  for (const detector of COLUMNS) {
    const found = ask(detector, { open, layout }, options);
    if (!found?.columns.length) continue;
    for (const { index } of found.columns) reasons[index] = found.reason;
    open = open.filter(({ index }) => reasons[index] === 'measurement');
  }
  const taken = new Set(layout.names);
  const levelNamesOf = (index: number) =>
    layout.levels.map(({ [index]: name }) =>
      name === layout.names[index] || !taken.has(name) ? name : undefined,
    );
  return facts.map(({ index, name, numbers, words, wordCounts, isText, isConstant }) => ({
    name,
    ...(layout.levels.length > 0 && { levelNames: levelNamesOf(index) }),
    description: layout.declared?.[index]?.description,
    partOf: layout.declared?.[index]?.partOf,
    role: REASONS[reasons[index]].role,
    reason: reasons[index],
    content: isText ? 'text' : numbers > 0 ? 'numbers' : 'empty',
    words: wordCounts,
    canBeFeature: !isConstant,
    // In a text column a marker is just text.
    missing: profile.rows - numbers - (isText ? words + profile.markers[index] : 0),
  }));
}
