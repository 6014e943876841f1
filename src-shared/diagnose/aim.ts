// What k is chosen for, and what the evidence then makes of it.
import { percentKept } from '#shared/decompose/percent';
import { DEFAULT_VARIANCE, type KChoice } from '#shared/decompose/settings';
import { reaches, type Spectrum } from '#shared/decompose/spectrum';
import { warningNote, type Note } from '#shared/table/note';
import { beatsBaseline, costsMuch, curveIn, type OutcomeAnswer } from './outcome/outcome-curve';
import { formatScore, sayReason, scoreAt } from './outcome/outcome-text';
import { recommend, type Suggestions } from './rules/recommend';
import { sayWhyNoRule } from './rules/rule-text';

/** The aims whose k takes more than the spectrum. */
export const AIMS = ['structure', 'outcome'] as const;
export type Aim = (typeof AIMS)[number];
export type Keep = KChoice | { aim: Aim };

export interface Evidence {
  suggestions: Suggestions;
  outcome: OutcomeAnswer | null;
}

export const aimOf = (keep: Keep): Aim | undefined => ('aim' in keep ? keep.aim : undefined);

/** Undefined where the evidence gives the aim no k. */
export function kFor(aim: Aim, { suggestions, outcome }: Evidence): number | undefined {
  if (aim === 'outcome') return curveIn(outcome)?.enoughK;
  const recommended = recommend(suggestions);
  if (recommended) return Math.max(recommended.k, 1);
  const some = suggestions.gavishDonoho;
  return some?.k === null && some.reason.code === 'oneComponent' ? 1 : undefined;
}

/** Undefined unless an aim is chosen, and the evidence gives it a k. */
export const aimedK = (keep: Keep, evidence: Evidence): number | undefined =>
  'aim' in keep ? kFor(keep.aim, evidence) : undefined;

/** An aim that has no k falls back on the usual share of variance. */
export function choiceFor(keep: Keep, evidence: Evidence): KChoice {
  if (!('aim' in keep)) return keep;
  const k = kFor(keep.aim, evidence);
  return k ? { k } : { variance: DEFAULT_VARIANCE };
}

/** Warnings about keeping k components, once the evidence for the aim is in. */
export function aimNotes(keep: Keep, k: number, evidence: Evidence): Note[] {
  const [aim, notes] = [aimOf(keep), outcomeNotes(evidence.outcome, k)];
  if (aim && !kFor(aim, evidence)) {
    const why = aim === 'structure' ? sayWhyNoRule(evidence.suggestions) : '';
    return [...notes, warningNote('aimUnmet', { aim, why, share: DEFAULT_VARIANCE })];
  }
  const recommended = recommend(evidence.suggestions);
  if (aim !== 'structure' || recommended?.k !== 0) return notes;
  const { high } = recommended;
  const isUnscaled = high > 0 && evidence.suggestions.parallel?.k === null;
  return [warningNote(isUnscaled ? 'nothingShared' : 'onlyNoise', { high }), ...notes];
}

/** A warning where the leading components, which are all that is known, do not reach a threshold. */
export function shortfallNotes(spectrum: Spectrum, choice: KChoice): Note[] {
  if (!('variance' in choice) || reaches(spectrum, choice.variance)) return [];
  const { maxK: count, cumulative } = spectrum;
  const share = percentKept(cumulative[count - 1], choice.variance);
  return [warningNote('leadingFallShort', { count, share, threshold: choice.variance })];
}

function outcomeNotes(outcome: OutcomeAnswer | null, k: number): Note[] {
  if (!outcome) return [];
  if ('reason' in outcome)
    return [warningNote('outcomeUnfit', { reason: sayReason(outcome.reason) })];
  const { column, kind, enoughK, bestK } = outcome;
  if (!beatsBaseline(outcome)) {
    const [best, baseline] = [scoreAt(outcome, bestK), formatScore(kind, outcome.baseline)];
    return [warningNote('outcomeUnpredicted', { column, kind, best, baseline })];
  }
  if (!costsMuch(outcome, k)) return [];
  const [score, enough] = [scoreAt(outcome, k), scoreAt(outcome, enoughK)];
  return [warningNote('outcomeCost', { column, kind, k, score, enoughK, enough })];
}
