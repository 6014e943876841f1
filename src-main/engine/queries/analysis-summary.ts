import type { AnalysisSummary } from '#shared/protocol/parts/replies';
import type { Analysis } from '#engine/fit/analyse';
import { nameLabelOf } from './gather/name-label';
import { groupLabelOf } from './rows/score-points';

export function analysisSummary(analysis: Analysis): Omit<AnalysisSummary, 'id'> {
  const { selection, labels, setAside, withheld, heldOut, model, notes } = analysis;
  return {
    rowsUsed: model.rows,
    features: [...selection.columns],
    labels,
    setAside,
    withheld,
    heldOut,
    groupLabel: groupLabelOf(analysis),
    nameLabel: nameLabelOf(analysis),
    spectrum: model.spectrum,
    notes,
  };
}
