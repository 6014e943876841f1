import * as v from 'valibot';
import { RULES, type RuleOutcome } from '#shared/diagnose/rules/rule';
import { question } from '#shared/protocol/parts/schemas';

export const rulesQuestions = {
  suggestK: question({ rule: v.picklist(RULES) }),
};

export interface RulesAnswers {
  suggestK: RuleOutcome;
}
