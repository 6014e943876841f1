import * as v from 'valibot';
import { RULES, type RuleOutcome } from '../pca/rules/rule';
import { question } from './schemas';

export const rulesQuestions = {
  suggestK: question({ rule: v.picklist(RULES) }),
};

export interface RulesAnswers {
  suggestK: RuleOutcome;
}
