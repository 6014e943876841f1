import { InvalidArgumentError, type Option } from 'commander';
import { LONGEST_NAME, namingsOf, tidyName, type Placed } from '#shared/decompose/naming';
import { ProblemError } from '#shared/messages/problem';
import { say } from '#shared/messages/say';
import { nameFault } from '#shared/output/name-fault';
import { counts, list } from './flag-values';
import { flag } from './option';

export interface NamingFlags {
  /** Counted from 1. */
  flip?: number[];
  names?: string[];
}

function names(text: string, earlier?: string[]): string[] {
  const all = list(text, earlier).map(tidyName);
  all.forEach((name, at) => {
    const fault = nameFault(name, all.slice(0, at));
    if (fault)
      throw new InvalidArgumentError(say(`naming.fault.${fault}`, { name, most: LONGEST_NAME }));
  });
  return all;
}

export const namingFlags = (): Option[] => [
  flag('--flip <list>', 'flag.flip').argParser((text, earlier?: number[]) =>
    counts([...(earlier ?? []), text].join(',')),
  ),
  flag('--names <list>', 'flag.names').argParser(names),
];

/** Each flag replaces its half of what a project says. */
export function namingsWith({ flip, names }: NamingFlags, placed: Placed, k: number) {
  const last = Math.max(names?.length ?? 0, ...(flip ?? []));
  if (last > k) throw new ProblemError('namingBeyondK', { last, k });
  return namingsOf({
    flips: flip?.map((number) => number - 1) ?? placed.flips,
    componentNames: names ?? placed.componentNames,
  });
}
