import * as v from 'valibot';
import { OUTCOME_KINDS, type OutcomeAnswer } from '#shared/diagnose/outcome/outcome-curve';
import { RULES, type RuleOutcome } from '#shared/diagnose/rules/rule';
import { question } from '#shared/protocol/parts/schemas';

export const outcomeChoice = {
  column: v.string(),
  kind: v.nullable(v.picklist(OUTCOME_KINDS)),
  foldBy: v.nullable(v.string()),
};

export const rulesQuestions = {
  suggestK: question({ rule: v.picklist(RULES) }),
  scoreOutcome: question(outcomeChoice),
};

export interface RulesAnswers {
  suggestK: RuleOutcome;
  scoreOutcome: OutcomeAnswer;
}
