import { ProblemError } from '#shared/messages/problem';
import type { Feed } from '#shared/prepare/feed';
import {
  featuresAfter,
  fittedStage,
  isChosen,
  stepOf,
  type FittedStage,
  type Stage,
} from '#shared/prepare/stages';
import { stepPhrase } from '#shared/prepare/step-text';
import type { Feature } from '#shared/prepare/steps/feature';
import type { Learned } from '#shared/prepare/steps/step';
import { infoNote, type Note } from '#shared/table/note';
import type { Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { evidenceFor } from './evidence';
import { haveSameRows, stagesKey } from './measure';

/**
 * Each stage learns from the rows that `source` fits, as the stages before it leave them. `inputs`
 * name its columns. What `earlier` learned from the same rows by the same stages is taken over.
 */
export async function learnStages(
  table: Table,
  { source, inputs, earlier }: { source: Feed; inputs: readonly string[]; earlier?: Feed },
  stages: readonly Stage[],
  work: Work,
): Promise<FittedStage[]> {
  const { columns, required, anyOf, unscored, uses } = source;
  const known =
    earlier && haveSameRows(earlier, source) && String(earlier.columns) === String(columns)
      ? earlier.stages
      : [];
  const fitted: FittedStage[] = [];
  for (const [at, stage] of stages.entries()) {
    const isKnown = stagesKey(known.slice(0, at + 1)) === stagesKey(stages.slice(0, at + 1));
    const feed = { columns, required, anyOf, unscored, uses, stages: [...fitted] };
    fitted.push(
      isKnown
        ? known[at]
        : await learnStage(table, feed, stage, featuresAfter(fitted, inputs), work),
    );
  }
  return fitted;
}

async function learnStage(
  table: Table,
  feed: Feed,
  stage: Stage,
  features: Feature[],
  work: Work,
): Promise<FittedStage> {
  const [step, count] = [stepOf(stage), features.length];
  const named = isChosen(stage) ? [stepPhrase(stage)] : [];
  const fewest = step.fewestFeatures?.(stage.options) ?? 0;
  if (count < fewest) throw new ProblemError('tooFewForStep', { step: named, fewest, count });
  const notes: Note[] = [];
  const lists = await step.learns?.from(
    evidenceFor(table, feed, { stage, features, notes }, work),
    stage.options,
  );
  const learned: Learned = {};
  // A column that is set aside may hold nothing to learn from, and a model holds only numbers.
  for (const key of step.learns?.keys ?? [])
    learned[key] = Array.from(lists?.[key] ?? [], (value) => (Number.isFinite(value) ? value : 0));
  const kept = step.keeps?.(learned).length ?? count;
  if (kept === 0 && count > 0) throw new ProblemError('stepKeepsNothing', { step: named, count });
  if (step.keeps) notes.push(infoNote('featuresKept', { step: named, kept, count }));
  return { ...fittedStage(stage, learned, features), notes };
}
