import { formatShare } from '#shared/charts/format';
import { percentKept, percentLost } from '#shared/decompose/percent';
import { hasRotation, rotates } from '#shared/decompose/settings';
import { expectedByChance } from '#shared/diagnose/outliers/outliers';
import { joinList, joinSentences, say } from '#shared/messages/say';
import { isChosen, sievesOf, stagesOf } from '#shared/prepare/stages';
import { sayStep } from '#shared/prepare/step-text';
import { DEFAULT_IMPUTE_K } from '#shared/prepare/steps/impute';
import type { NoteCode } from '#shared/table/note';
import { aimSentences } from './aim-sentences';
import { rowCounts } from './data-section';
import type { ReportFacts } from './facts';

/** What was done, for a paper. It says "observations" and "variables", as papers do. */
export const methodsParagraph = (facts: ReportFacts): string =>
  joinSentences([
    ...ofData(facts),
    ...ofPreparation(facts),
    ...ofComponents(facts),
    ofOutliers(facts),
  ]);

const noteOf = ({ notes }: ReportFacts, wanted: NoteCode) =>
  notes.find(({ code }) => code === wanted);

function ofData(facts: ReportFacts) {
  const { version, analysis, setup } = facts;
  const { holdout, seed } = setup;
  const { used, heldOut, ...counts } = rowCounts(facts);
  const [failed, first] = [noteOf(facts, 'conditionsFailed'), noteOf(facts, 'noRowAbove')];
  const gaps = counts.gaps - Number(first?.params.offered ?? 0);
  const leftOut = counts.leftOut - Number(failed?.params.count ?? 0);
  const setAside = analysis.constants.length;
  const mostlyMissing = noteOf(facts, 'mostlyMissing');
  return [
    say('report.methods.opening', { version, rows: used, features: analysis.features.length }),
    gaps > 0 && say('report.methods.gaps', { count: gaps }),
    gaps < counts.gaps && say('method.noRowAbove', { count: counts.gaps - gaps }),
    failed && say('method.conditions', failed.params),
    leftOut > 0 && say('report.methods.leftOut', { count: leftOut }),
    heldOut > 0 &&
      holdout &&
      say(`report.methods.heldOut.${'share' in holdout ? 'share' : 'value'}`, {
        ...holdout,
        count: heldOut,
        seed,
        excluded: counts.leftOut,
      }),
    setAside > 0 && say('report.methods.setAside', { count: setAside }),
    mostlyMissing && say('report.methods.mostlyMissing', mostlyMissing.params),
  ];
}

function ofPreparation(facts: ReportFacts) {
  const { preparation } = facts.setup;
  const { scale, divisor, imputeK = DEFAULT_IMPUTE_K } = preparation;
  const columns = facts.analysis.categories.map(({ column }) => column);
  const filled = {
    fill: say('report.methods.filled'),
    impute: say('method.impute', { k: imputeK }),
  };
  return [
    ...[...sievesOf(preparation), ...stagesOf(preparation)].map((stage) =>
      isChosen(stage)
        ? sayStep(stage, 'method')
        : noteOf(facts, 'gapsFilled') && filled[stage.name],
    ),
    say('report.methods.scaling', { scale, divisor: say(`side.divisor.${divisor}`) }),
    columns.length > 0 &&
      say('method.categories', { columns: joinList(columns), count: columns.length }),
    ...facts.notes.map(
      ({ code, params }) =>
        code === 'levelGaps' && params.isFilled === 'true' && say('method.levelsFilled', params),
    ),
  ];
}

function ofComponents(facts: ReportFacts) {
  const { k, threshold, analysis, ends, setup, flipped } = facts;
  const { spectrum, heldOut, withheld } = analysis;
  const { scores, rotation } = setup;
  const share = percentKept(spectrum.cumulative[k - 1], threshold);
  const [first, second] = spectrum.explained.slice(0, 2).map(formatShare);
  const isRotated = rotates({ k, rotation });
  const hasUnitScores = hasRotation(setup) || scores === 'whitened';
  return [
    threshold === undefined
      ? say('report.methods.byCount', { k, share })
      : say('report.methods.byThreshold', { k, share, threshold }),
    k > 1 && say('report.methods.firstTwo', { first, second, rotated: String(isRotated) }),
    ...aimSentences(facts),
    isRotated && say('report.methods.rotated', { rotation }),
    isRotated &&
      say('report.methods.rotatedShares', {
        count: ends.length,
        all: String(ends.length === k),
        shares: joinList(ends.map(({ share }) => formatShare(share))),
      }),
    flipped.length > 0 &&
      say('report.methods.flipped', { count: flipped.length, names: joinList(flipped) }),
    hasUnitScores && !isRotated && say('report.methods.scores.whitened'),
    scores === 'uncentred' && say('report.methods.scores.uncentred'),
    heldOut &&
      say('report.methods.heldOutError', {
        lost: percentLost(spectrum.errorRatios[k - 1], threshold),
        heldOut: percentLost(heldOut.errorRatios[k - 1]),
        count: heldOut.rows,
        all: String(heldOut.rows === withheld.heldOut),
      }),
  ];
}

function ofOutliers({ outliers, setup: { confidence } }: ReportFacts) {
  const [limits, tally] = [outliers.limits.training, outliers.tallies.training];
  if (limits.t2 === null) return null;
  return say('report.methods.outliers', {
    ...tally,
    confidence,
    hasQ: String(limits.q !== null),
    expected: Math.round(expectedByChance(tally.rows, limits, confidence)),
  });
}
