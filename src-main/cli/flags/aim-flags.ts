import type { Option } from 'commander';
import { aimOf, type Keep } from '#shared/diagnose/aim';
import { OUTCOME_KINDS, type OutcomeKind } from '#shared/diagnose/outcome/outcome-curve';
import { ProblemError } from '#shared/messages/problem';
import { say, type MessageKey } from '#shared/messages/say';
import type { Setup } from '#shared/protocol/setup';
import { findColumns } from '#shared/table/columns/find-columns';
import type { Table } from '#engine/runtime/table';
import { counts, wholeNumber } from './flag-values';
import { flag } from './option';
import { withColumnFlags } from './role-flags';

export interface AimFlags {
  /** Empty for `auto`. Only `reduce`, `compare` and `report` take more than one. */
  k?: number[];
  variance?: number;
  outcome?: string;
  outcomeAs?: OutcomeKind;
  foldBy?: string;
  against?: string[];
}

/** With the help for a list, `-k` takes one. */
export function aimFlags(helpForList?: MessageKey): Option[] {
  const k = flag(helpForList ? '-k <list>' : '-k <n>', helpForList ?? 'flag.k').argParser(
    (text) => {
      if (text.toLowerCase() === 'auto') return [];
      return helpForList ? counts(text) : [wholeNumber(1)(text)];
    },
  );
  k.description += `; ${say('flag.auto')}`;
  return [
    k,
    flag('--outcome <column>', 'flag.outcome'),
    flag('--outcome-as <kind>', 'flag.outcomeAs').choices(OUTCOME_KINDS),
    flag('--fold-by <column>', 'flag.foldBy'),
  ];
}

function keepBy({ k, variance, outcome }: AimFlags, saved: Keep): Keep {
  if (!k) return variance ? { variance } : saved;
  if (k.length > 0) return { k: Math.max(...k) };
  return { aim: outcome === undefined ? (aimOf(saved) ?? 'structure') : 'outcome' };
}

/** Lays all the flags that name columns over a setup. Those of the aim and `--against` make labels of theirs. */
export function withAimFlags(
  setup: Setup,
  flags: AimFlags & Parameters<typeof withColumnFlags>[1],
  table: Table,
): Setup {
  const named = [flags.outcome, flags.foldBy];
  const exclude = [flags.exclude, flags.against, named].flat().filter((name) => name !== undefined);
  const labelled = withColumnFlags(setup, { ...flags, exclude }, table);
  const names = table.columns.map(({ name }) => name);
  const [column, foldBy] = named.map((typed) =>
    typed === undefined ? undefined : names[findColumns([typed], names)[0] ?? -1],
  );
  const chosen = column === undefined ? setup.outcome : { column, kind: null, foldBy: null };
  if (!chosen && (flags.outcomeAs ?? foldBy) !== undefined) throw new ProblemError('needsOutcome');
  const outcome = chosen && {
    column: chosen.column,
    kind: flags.outcomeAs ?? chosen.kind,
    foldBy: foldBy ?? chosen.foldBy,
  };
  return { ...labelled, outcome, keep: keepBy(flags, setup.keep) };
}
