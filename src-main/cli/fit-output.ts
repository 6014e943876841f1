import { adequacyReadings } from '#shared/charts/meaning/adequacy-readings';
import { loadingsOf, shareOf } from '#shared/decompose/basis';
import { componentName } from '#shared/decompose/component-name';
import { percentKept, percentLost } from '#shared/decompose/percent';
import { firstComponents } from '#shared/decompose/project';
import type { Reduction, Rotation } from '#shared/decompose/settings';
import { say } from '#shared/messages/say';
import { rowOf } from '#shared/numeric/matrix';
import type { Analysis } from '#engine/fit/analyse';
import { adequacyOf } from '#engine/queries/meaning/adequacy';
import { limitsOf } from '#engine/queries/rows/limits';
import { namesOf } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { printable } from './terminal';
import { textTable } from './text-table';

/** The text shows this much; --json has everything. */
const SHOWN = { beyondK: 20, components: 10, features: 60 };

const percent = (share: number) => `${(share * 100).toFixed(2)}%`;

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

export async function fitText(
  analysis: Analysis,
  { k, rotation, diagnostics }: Reduction,
  threshold: number | undefined,
  work: Work,
): Promise<string> {
  const fit = fitAsText(analysis, k, threshold, rotation);
  if (!diagnostics) return fit;
  return `${fit}\n${await diagnosticsAsText(analysis, k, diagnostics.confidence, work)}`;
}

function fitAsText(analysis: Analysis, k: number, threshold?: number, rotation?: Rotation): string {
  const { table, selection, model } = analysis;
  const { eigenvalues, explained, cumulative, errorRatios, rank } = model.spectrum;
  const spectrum = firstComponents(Math.min(rank, k + SHOWN.beyondK)).map((j) => [
    componentName(j) + (j === k - 1 ? ' *' : ''),
    eigenvalues[j].toPrecision(6),
    percent(explained[j]),
    percentKept(cumulative[j], threshold),
    percentLost(errorRatios[j], threshold),
  ]);
  const shown = firstComponents(Math.min(k, SHOWN.components));
  const isRotated = rotation === 'varimax';
  const weights = isRotated ? loadingsOf(model, { k, rotation }) : model.components;
  const entries = namesOf(table, selection.columns.slice(0, SHOWN.features)).map(
    (name, feature) => [
      name,
      ...shown.map((component) => rowOf(weights, component)[feature].toFixed(4)),
    ],
  );
  const isCut =
    spectrum.length < rank || shown.length < k || entries.length < selection.columns.length;
  const shares = shown.map((component) => percent(shareOf(model, { k, rotation }, component)));
  if (isRotated) entries.push([say('cli.rotatedShare'), ...shares]);
  return [
    `${resultSentence(analysis, k, threshold)}\n`,
    textTable([say('cli.spectrumHeadings').split('|'), ...spectrum], 1),
    ...(isRotated ? [say('cli.rotated', { k })] : []),
    textTable([[say('role.feature'), ...shown.map(componentName)], ...entries], 1),
    ...(isCut ? [`${say('cli.moreInJson')}\n`] : []),
  ].join('\n');
}

async function diagnosticsAsText(analysis: Analysis, k: number, confidence: number, work: Work) {
  const { training, newRows } = await limitsOf(analysis, k, confidence, work);
  const limits = (['t2', 'q'] as const).map((distance) => [
    say(`cli.limits.${distance}`),
    ...[training, newRows].map((of) => of[distance]?.toPrecision(6) ?? say('cli.limits.none')),
  ]);
  const readings = adequacyReadings(await adequacyOf(analysis, work)).map(
    ({ name, value, reading }) => `${say('adequacy.reading', { name, value, reading })}\n`,
  );
  return [
    textTable([say('cli.limits.headings', { confidence }).split('|'), ...limits], 1),
    printable(readings.join('')),
  ].join('\n');
}
