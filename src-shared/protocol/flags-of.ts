import { placedOf } from '#shared/decompose/naming';
import { aimOf } from '#shared/diagnose/aim';
import type { Role } from '#shared/table/settings';
import { flagsOfPreparation } from './flags-of-preparation';
import { flag, listFlag } from './parts/flag';
import { flagsOfReading } from './reading';
import { rolesOf, type Named } from './roles-by-name';
import { FIRST_SETUP, type Setup } from './setup';

/** The flags of `scree reduce` for a setup whose namings are placed. Null where they cannot say it all. */
export function flagsOf(setup: Setup, columns: Named[]): string[] | null {
  const { preparation, holdout, diagnostics } = setup;
  if (setup.leftOut || (holdout && 'column' in holdout && holdout.column.includes('=')))
    return null;
  const { flips, componentNames } = placedOf(setup.namings);
  const usual = FIRST_SETUP;
  return [
    ...aimFlags(setup, columns),
    ...flagsOfReading(setup.reading),
    ...roleFlags(setup, columns),
    ...flagsOfPreparation(preparation),
    ...(holdout
      ? flag('--holdout', 'share' in holdout ? holdout.share : `${holdout.column}=${holdout.value}`)
      : []),
    ...flag('--seed', setup.seed, usual.seed),
    ...flag('--scores', setup.scores, usual.scores),
    ...flag('--rotate', setup.rotation, usual.rotation),
    ...listFlag(
      '--flip',
      flips.map((component) => String(component + 1)),
    ),
    ...listFlag('--names', [...componentNames]),
    ...flag('--keep-features', setup.keepFeatures),
    ...flag('--composite', setup.composite),
    ...flag('--diagnostics', diagnostics),
    ...(diagnostics ? flag('--confidence', setup.confidence, usual.confidence) : []),
  ];
}

function aimFlags({ keep, outcome, roles }: Setup, columns: Named[]): string[] {
  const k =
    'variance' in keep
      ? flag('--variance', keep.variance)
      : flag('-k', 'k' in keep ? keep.k : 'auto');
  // Beside `-k auto` the flag would change the aim.
  if (aimOf(keep) === 'structure') return k;
  const chosen = rolesOf(columns, roles);
  const isLabel = (name: string | null) =>
    name === null || chosen[columns.findIndex((column) => column.name === name)] === 'label';
  // The flags make labels of their columns, so they cannot name one that is something else.
  if (!outcome || !isLabel(outcome.column) || !isLabel(outcome.foldBy))
    return 'aim' in keep ? [] : k;
  return [
    ...k,
    ...flag('--outcome', outcome.column),
    ...flag('--outcome-as', outcome.kind ?? undefined),
    ...flag('--fold-by', outcome.foldBy ?? undefined),
  ];
}

/** Only the changes, unless a column was made a feature: `--features` must name them all. */
function roleFlags({ roles: chosen }: Setup, columns: Named[]): string[] {
  const roles = rolesOf(columns, chosen);
  const named = (role: Role, { onlyChanged }: { onlyChanged: boolean }) =>
    columns
      .filter((column, at) => roles[at] === role && !(onlyChanged && column.role === role))
      .map(({ name }) => name);
  const onlyChanged = named('feature', { onlyChanged: true }).length === 0;
  return [
    ...(onlyChanged
      ? listFlag('--exclude', named('label', { onlyChanged }))
      : listFlag('--features', named('feature', { onlyChanged }))),
    ...listFlag('--ignore', named('ignored', { onlyChanged })),
  ];
}
