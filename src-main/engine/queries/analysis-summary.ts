import { spectrumIn } from '#shared/decompose/fit';
import type { AnalysisSummary } from '#shared/protocol/parts/replies';
import { featureNames, isApplied, type Projected } from '#engine/fit/analysis';
import { groupLabelOf } from './gather/group-label';
import { nameLabelOf } from './gather/name-label';
import { timeLabelsOf } from './gather/read-label';

export function analysisSummary(subject: Projected): Omit<AnalysisSummary, 'id'> {
  const { feed, fit, labels, withheld, notes } = subject;
  return {
    rowsUsed: fit.pipeline.rows,
    features: featureNames(subject),
    categories: fit.pipeline.categories,
    constants: fit.pipeline.constants,
    inputs: [...feed.columns],
    inputNames: fit.pipeline.inputs,
    labels,
    withheld,
    heldOut: isApplied(subject) ? null : subject.heldOut,
    groupLabel: groupLabelOf(subject),
    timeLabels: timeLabelsOf(subject),
    nameLabel: nameLabelOf(subject),
    spectrum: spectrumIn(fit.decomposition),
    notes,
  };
}
