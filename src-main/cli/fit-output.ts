import { adequacyReadings } from '#shared/charts/meaning/adequacy-readings';
import { componentCorrelations } from '#shared/decompose/basis';
import { componentName } from '#shared/decompose/component-name';
import type { Model } from '#shared/decompose/model';
import { percentKept, percentLost } from '#shared/decompose/percent';
import { firstComponents } from '#shared/decompose/project';
import { isOblique } from '#shared/decompose/settings';
import { weightsOf } from '#shared/decompose/weights';
import { say } from '#shared/messages/say';
import { signedNames } from '#shared/prepare/signed-names';
import type { Analysis } from '#engine/fit/analysis';
import { modelFor } from '#engine/queries/gather/model-for';
import { adequacyOf } from '#engine/queries/meaning/adequacy';
import { limitsOf } from '#engine/queries/rows/limits';
import type { Work } from '#engine/runtime/work';
import { aimAsText } from './aim-output';
import type { Fitted } from './open-table';
import { printable } from './terminal';
import { textTable } from './text-table';

/** The text shows this much; --json has everything. */
const SHOWN = { beyondK: 20, components: 10, features: 60 };

const percent = (share: number) => `${(share * 100).toFixed(2)}%`;

export function resultSentence(
  { table, fit: { pipeline, decomposition }, heldOut }: Analysis,
  k: number,
  threshold?: number,
): string {
  const share = percentKept(decomposition.cumulative[k - 1], threshold);
  const result = say('common.result', { k, share, features: pipeline.features.length });
  const sentence = say('cli.result', { result, rows: table.rows, used: pipeline.rows });
  if (!heldOut) return sentence;
  const lost = percentLost(heldOut.errorRatios[k - 1]);
  return `${sentence} ${say('holdout.result', { rows: heldOut.rows, lost })}`;
}

export async function fitText(fitted: Fitted): Promise<string> {
  const { analysis, reduction, threshold, evidence, work } = fitted;
  const { k, diagnostics } = reduction;
  const fit =
    aimAsText(evidence) + fitAsText(analysis, await modelFor(analysis, reduction, work), threshold);
  if (!diagnostics) return fit;
  return `${fit}\n${await diagnosticsAsText(analysis, k, diagnostics.confidence, work)}`;
}

function fitAsText(analysis: Analysis, model: Model, threshold?: number): string {
  const [{ k, turn, shares, rotation, names: titles }, names] = [
    model.basis,
    signedNames(model.pipeline),
  ];
  const { eigenvalues, explained, cumulative, errorRatios, maxK } = model.decomposition;
  const spectrum = firstComponents(Math.min(maxK, k + SHOWN.beyondK)).map((j) => [
    componentName(j) + (j === k - 1 ? ' *' : ''),
    eigenvalues[j].toPrecision(6),
    percent(explained[j]),
    percentKept(cumulative[j], threshold),
    percentLost(errorRatios[j], threshold),
  ]);
  const shown = firstComponents(Math.min(k, SHOWN.components));
  const weights = shown.map((j) => weightsOf(model, turn ? 'loadings' : 'components', j));
  const entries = names
    .slice(0, SHOWN.features)
    .map((name, feature) => [name, ...weights.map((each) => each[feature].toFixed(4))]);
  const isCut = spectrum.length < maxK || shown.length < k || entries.length < names.length;
  if (turn) entries.push([say('cli.rotatedShare'), ...shown.map((j) => percent(shares[j]))]);
  return [
    `${resultSentence(analysis, k, threshold)}\n`,
    textTable([say('cli.spectrumHeadings').split('|'), ...spectrum], 1),
    ...(turn ? [say('cli.rotated', { k, rotation })] : []),
    textTable([[say('role.feature'), ...shown.map((j) => titles[j])], ...entries], 1),
    ...(turn && isOblique(rotation) ? correlationsAsText(model, shown) : []),
    ...(isCut ? [`${say('cli.moreInJson')}\n`] : []),
  ].join('\n');
}

function correlationsAsText({ basis }: Model, shown: number[]): string[] {
  const correlations = componentCorrelations(basis);
  const rows = shown.map((a) => [
    basis.names[a],
    ...shown.map((b) => correlations[a][b].toFixed(4)),
  ]);
  return [say('cli.correlations'), textTable([['', ...rows.map(([name]) => name)], ...rows], 1)];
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
