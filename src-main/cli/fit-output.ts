import { rowOf } from '../../src-shared/linalg/matrix';
import { percentKept, percentLost } from '../../src-shared/messages/percent';
import { say } from '../../src-shared/messages/say';
import type { Note } from '../../src-shared/note';
import { componentName } from '../../src-shared/pca/component-name';
import { loadingOf } from '../../src-shared/pca/model';
import { firstComponents } from '../../src-shared/pca/project';
import type { Analysis } from '../engine/fit/analyse';
import { namesOf } from '../engine/table';
import { notesAsJson } from './note-text';
import { textTable } from './text-table';

/** The text shows this much; --json has everything. */
const SHOWN = { beyondK: 20, components: 10, features: 60 };

export function fitAsJson(
  { table, selection, labels, model }: Analysis,
  k: number,
  rmse: Float64Array,
  notes: Note[],
): object {
  const { eigenvalues, explained, errorRatios, rank } = model.spectrum;
  return {
    rows: table.rows,
    rowsUsed: model.rows,
    features: namesOf(table, selection.columns),
    labels: namesOf(table, labels),
    k,
    rank,
    eigenvalues,
    explained,
    components: firstComponents(k).map((component) => [...rowOf(model.components, component)]),
    loadings: firstComponents(k).map((component) => [...loadingOf(model, component)]),
    errorRatio: errorRatios[k - 1],
    errorRatios: errorRatios.slice(0, rank),
    featureRmse: [...rmse],
    notes: notesAsJson(notes),
  };
}

export function resultSentence(
  { table, selection, model }: Analysis,
  k: number,
  threshold?: number,
): string {
  const share = percentKept(model.spectrum.cumulative[k - 1], threshold);
  const result = say('common.result', { k, share, features: selection.columns.length });
  return say('cli.result', { result, rows: table.rows, used: model.rows });
}

export function fitAsText(analysis: Analysis, k: number, threshold?: number): string {
  const { table, selection, model } = analysis;
  const { eigenvalues, explained, cumulative, errorRatios, rank } = model.spectrum;
  const spectrum = firstComponents(Math.min(rank, k + SHOWN.beyondK)).map((j) => [
    componentName(j) + (j === k - 1 ? ' *' : ''),
    eigenvalues[j].toPrecision(6),
    `${(explained[j] * 100).toFixed(2)}%`,
    percentKept(cumulative[j], threshold),
    percentLost(errorRatios[j], threshold),
  ]);
  const shown = firstComponents(Math.min(k, SHOWN.components));
  const entries = namesOf(table, selection.columns.slice(0, SHOWN.features)).map(
    (name, feature) => [
      name,
      ...shown.map((component) => rowOf(model.components, component)[feature].toFixed(4)),
    ],
  );
  const isCut =
    spectrum.length < rank || shown.length < k || entries.length < selection.columns.length;
  return [
    `${resultSentence(analysis, k, threshold)}\n`,
    textTable([say('cli.spectrumHeadings').split('|'), ...spectrum], 1),
    textTable([[say('role.feature'), ...shown.map(componentName)], ...entries], 1),
    ...(isCut ? [`${say('cli.moreInJson')}\n`] : []),
  ].join('\n');
}
