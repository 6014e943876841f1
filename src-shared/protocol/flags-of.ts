import { stepFlag } from '#shared/prepare/step-choice';
import type { ReadingOptions, Role } from '#shared/table/settings';
import { quoteCell } from '#shared/table/write/write-csv';
import { rolesOf, type Named } from './roles-by-name';
import { FIRST_SETUP, type Setup } from './setup';

/** The flag is left out where its value is the default, or absent. */
function flag(
  name: string,
  value: string | number | boolean | undefined,
  usual?: typeof value,
): string[] {
  if (value === undefined || value === false || value === usual) return [];
  return value === true ? [name] : [name, String(value)];
}

const list = (items: string[] = []) =>
  items.length > 0 ? items.map(quoteCell).join(',') : undefined;

/** The flags of `scree reduce` that say what a setup does. Null where flags cannot say it all. */
export function flagsOf(setup: Setup, columns: Named[]): string[] | null {
  const { keep, preparation, holdout, diagnostics } = setup;
  if (setup.leftOut || (holdout && 'column' in holdout && holdout.column.includes('=')))
    return null;
  const usual = FIRST_SETUP;
  return [
    ...('k' in keep ? flag('-k', keep.k) : flag('--variance', keep.variance)),
    ...readingFlags(setup.reading),
    ...roleFlags(setup, columns),
    ...flag('--scale', preparation.scale, usual.preparation.scale),
    ...flag('--divisor', preparation.divisor, usual.preparation.divisor),
    ...flag('--missing', preparation.missing, usual.preparation.missing),
    ...preparation.steps.flatMap((step) =>
      step.beforeFilling ? ['--log'] : ['--step', stepFlag(step)],
    ),
    ...(holdout
      ? flag('--holdout', 'share' in holdout ? holdout.share : `${holdout.column}=${holdout.value}`)
      : []),
    ...flag('--seed', setup.seed, usual.seed),
    ...flag('--scores', setup.scores, usual.scores),
    ...flag('--rotate', setup.rotation, usual.rotation),
    ...flag('--diagnostics', diagnostics),
    ...(diagnostics ? flag('--confidence', setup.confidence, usual.confidence) : []),
  ];
}

function readingFlags(reading: ReadingOptions): string[] {
  return [
    ...flag('--sheet', reading.sheet),
    ...flag('--encoding', reading.encoding),
    ...flag('--delimiter', reading.delimiter?.replace('\t', 'tab')),
    ...flag('--decimal', reading.decimal),
    ...(reading.headerRow === 0 ? ['--no-header'] : flag('--header-row', reading.headerRow)),
    ...flag('--footer-rows', reading.footerRows),
    ...flag('--transpose', reading.transpose),
    ...flag('--na', list(reading.missingMarkers)),
  ];
}

/** Only the changes, unless a column was made a feature: `--features` must name them all. */
function roleFlags({ roles: chosen }: Setup, columns: Named[]): string[] {
  const roles = rolesOf(columns, chosen);
  const named = (role: Role, { onlyChanged }: { onlyChanged: boolean }) =>
    list(
      columns
        .filter((column, at) => roles[at] === role && !(onlyChanged && column.role === role))
        .map(({ name }) => name),
    );
  const onlyChanged = named('feature', { onlyChanged: true }) === undefined;
  return [
    ...(onlyChanged
      ? flag('--exclude', named('label', { onlyChanged }))
      : flag('--features', named('feature', { onlyChanged }))),
    ...flag('--ignore', named('ignored', { onlyChanged })),
  ];
}
