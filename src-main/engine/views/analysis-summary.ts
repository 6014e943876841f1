import type { AnalysisSummary } from '../../../src-shared/replies';
import type { Analysis } from '../fit/analyse';
import { nameLabelOf } from './name-label';
import { groupLabelOf } from './score-points';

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
