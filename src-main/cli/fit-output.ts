import { rowOf } from '../../src-shared/linalg/matrix';
import { percentKept, percentLost } from '../../src-shared/messages/percent';
import { say } from '../../src-shared/messages/say';
import { componentName } from '../../src-shared/pca/component-name';
import { firstComponents } from '../../src-shared/pca/project';
import type { Analysis } from '../engine/fit/analyse';
import { namesOf } from '../engine/table';
import { textTable } from './text-table';

/** The text shows this much; --json has everything. */
const SHOWN = { beyondK: 20, components: 10, features: 60 };

export function resultSentence(
  { table, selection, model, heldOut }: Analysis,
  k: number,
  threshold?: number,
): string {
  const share = percentKept(model.spectrum.cumulative[k - 1], threshold);
  const result = say('common.result', { k, share, features: selection.columns.length });
  const sentence = say('cli.result', { result, rows: table.rows, used: model.rows });
  if (!heldOut) return sentence;
  const lost = percentLost(heldOut.errorRatios[k - 1]);
  return `${sentence} ${say('holdout.result', { rows: heldOut.rows, lost })}`;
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
