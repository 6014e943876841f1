import { formsGroups } from '#shared/table/columns/groups';
import { firstLabels, type Labelled } from '#engine/fit/first-labels';
import { LABELS_TRIED } from './group-label';

/** The label that names a row wherever one is named: the one that best tells the first rows apart. */
export function nameLabelOf({ table, labels }: Labelled): number | null {
  const merits = firstLabels({ table, labels: labels.slice(0, LABELS_TRIED) }).map((texts, at) => {
    const { reason } = table.columns[labels[at]];
    const counts = reason === 'rowNumber' || texts.every((text, row) => Number(text) === row + 1);
    // Row numbers say nothing new, and measurements differ without being names.
    const weight = counts ? 0 : reason === 'measurement' ? 0.5 : 1;
    // Groups tell few rows apart however many they are, so the first of them will do.
    return weight * (formsGroups(texts) ? 1 : new Set(texts).size);
  });
  return labels.at(merits.indexOf(Math.max(...merits))) ?? null;
}
