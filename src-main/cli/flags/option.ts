import { Option } from 'commander';
import { say, type MessageKey } from '#shared/messages/say';

export const flag = (usage: string, help: MessageKey) => new Option(usage, say(help));

/** The first choice is the default. */
export const choice = (usage: string, help: MessageKey, choices: readonly string[]) =>
  flag(usage, help).choices(choices).default(choices[0]);

/** Those of these entries that have a value. */
export function given<Values, Name extends keyof Values>(values: Values, ...names: Name[]) {
  const entries = names
    .map((name) => [name, values[name]])
    .filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries) as Partial<Pick<Values, Name>>;
}
