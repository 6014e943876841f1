import { say } from '#shared/messages/say';
import type { Rule, RuleOutcome } from './rule';

export const ruleName = (rule: Rule): string => say(`rules.${rule}`);

/** In a word or two, for a list. */
export function sayOutcomeBriefly(outcome: RuleOutcome): string {
  if (outcome.k === null)
    return say(
      outcome.reason.code === 'tooCostly' ? 'rules.short.tooCostly' : 'rules.short.undefined',
    );
  return outcome.k === 0 ? say('rules.short.none') : say('rules.k', { k: outcome.k });
}

export function sayOutcome(outcome: RuleOutcome): string {
  return outcome.k === null
    ? say(`rules.reason.${outcome.reason.code}`, outcome.reason.params)
    : say('rules.result', { k: outcome.k });
}

/** The runs and the seed, where the outcome rests on random draws. */
export function sayDraws(rule: Rule, outcome: RuleOutcome): string | null {
  if (outcome.k === null || !outcome.random) return null;
  const key = rule === 'parallel' ? 'rules.random.parallel' : 'rules.random.crossValidation';
  return say(key, outcome.random);
}
