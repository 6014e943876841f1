import { joinSentences, say } from '#shared/messages/say';
import type { Preparation } from '#shared/prepare/preparation';
import {
  answeringRules,
  restsOnUnsmoothed,
  type Recommendation,
  type Suggestions,
} from './recommend';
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

/** How the outcome was found: on which table, and by which random draws. Empty if plainly. */
export function sayMethod(rule: Rule, outcome: RuleOutcome): string {
  if (outcome.k === null) return '';
  const key = rule === 'parallel' ? 'rules.random.parallel' : 'rules.random.crossValidation';
  return joinSentences([
    outcome.isUnsmoothed && say('rules.unsmoothed'),
    outcome.random && say(key, outcome.random),
  ]);
}

/** How far the rules behind a recommendation agree. */
export function sayRange({ low, high }: Recommendation, suggestions: Suggestions): string {
  const alike = answeringRules(suggestions).length > 1 ? 'agreed' : 'lone';
  return joinSentences([
    say(`aim.structure.${low < high ? 'range' : alike}`, { low, high }),
    restsOnUnsmoothed(suggestions) && say('rules.unsmoothed'),
  ]);
}

/** Why none of the rules behind a recommendation answers. Gavish–Donoho asks the least of a table. */
export function sayWhyNoRule({ gavishDonoho }: Suggestions): string {
  const code = gavishDonoho?.k === null && gavishDonoho.reason.code;
  if (code === 'smoothed') return say('aim.structure.smoothed');
  return say(code === 'oneComponent' ? 'rules.reason.oneComponent' : 'aim.structure.undefined');
}

/** What bears on every rule, under this preparation. */
export const saySway = ({ missing }: Preparation) =>
  missing === 'pca' && say('rules.caveat.imputed');

/** What to keep in mind of a rule, under this preparation. */
export const sayCaveats = (rule: Rule, preparation: Preparation): string =>
  joinSentences([say(`rules.${rule}.caveat`), saySway(preparation)]);
