import { stabilityCaption } from '#shared/charts/compare/stability-caption';
import { lostShares, type Fit } from '#shared/decompose/fit';
import { aimedK, aimOf } from '#shared/diagnose/aim';
import { choiceMeasures, type Choice } from '#shared/diagnose/compare/choice';
import { pinnedKsOf } from '#shared/diagnose/compare/pins';
import { curveIn } from '#shared/diagnose/outcome/outcome-curve';
import type { Rule, RuleOutcome } from '#shared/diagnose/rules/rule';
import { ruleName, sayMethod, sayOutcome, saySway } from '#shared/diagnose/rules/rule-text';
import { say } from '#shared/messages/say';
import { featureNames } from '#engine/fit/analysis';
import { measureChoices } from '#engine/queries/compare/measure-choices';
import { suggestAll } from '#engine/queries/rules/suggest-k';
import { shapeOf } from '#engine/queries/rules/tasks-of';
import { aimAsJson, aimAsText, curveAsText } from './aim-output';
import type { FitFlags } from './flags/flags-by-command';
import { notesAsJson } from './note-text';
import { fitTable } from './open-table';
import { writeJson } from './output';
import type { Action } from './terminal';
import { textTable } from './text-table';

const SHOWN_FEATURES = 20;

export const compareCommand: Action<FitFlags> = async ([file], flags, terminal) => {
  const wanted = flags.k ? undefined : { variance: 1 };
  const fitted = await fitTable(file, flags, terminal, { wanted });
  const { analysis, setup, work } = fitted;
  const { table, fit } = analysis;
  const ks = flags.k
    ? fitted.ks
    : pinnedKsOf(setup.pins, fit.decomposition, aimedK(setup.keep, fitted.evidence));
  const curve = curveIn(fitted.evidence.outcome);
  const choices = await measureChoices(analysis, ks, work, curve?.scores);
  const outcomes = await suggestAll(analysis, work);
  const evidence = { ...fitted.evidence, suggestions: Object.fromEntries(outcomes) };
  const features = featureNames(analysis);

  if (!flags.json) {
    const losses = lossesAsText(choices, features, fit);
    const stability = choices.some((choice) => choice.stability !== null)
      ? `${stabilityCaption(shapeOf(analysis))}\n`
      : '';
    const sway = saySway(setup.preparation);
    const parts = [
      choicesAsText(choices) + stability,
      losses,
      rulesAsText(outcomes) + (sway ? `${sway}\n` : ''),
      curve && curveAsText(curve),
    ];
    return terminal.write([...parts, aimAsText(evidence)].filter(Boolean).join('\n'));
  }
  return writeJson(terminal, {
    rows: table.rows,
    rowsUsed: fit.pipeline.rows,
    features,
    seed: analysis.seed,
    choices,
    suggestedK: Object.fromEntries(outcomes.map(([rule, { k }]) => [rule, k])),
    ...aimAsJson(evidence, aimOf(setup.keep)),
    notes: notesAsJson(terminal),
  });
};

const headingsOf = (choices: Choice[]) => choices.map(({ k }) => say('compare.k', { k }));

function choicesAsText(choices: Choice[]): string {
  return textTable([['', ...headingsOf(choices)], ...choiceMeasures(choices)], 1);
}

/** Worst first, at the largest k and on the scale of the fit. */
function lossesAsText(choices: Choice[], features: string[], fit: Fit): string {
  const [shares] = lostShares(fit, [choices[choices.length - 1].k]);
  const loss = (feature: number) => shares[feature] * fit.pipeline.variance[feature];
  const rows = [...features.keys()]
    .sort((a, b) => loss(b) - loss(a))
    .slice(0, SHOWN_FEATURES)
    .map((feature) => [
      features[feature],
      ...choices.map(({ featureRmse }) => featureRmse[feature].toPrecision(4)),
    ]);
  const more = features.length > rows.length ? `${say('cli.moreInJson')}\n` : '';
  return textTable([[say('cli.compare.rmse'), ...headingsOf(choices)], ...rows], 1) + more;
}

function rulesAsText(outcomes: [Rule, RuleOutcome][]): string {
  const rows = outcomes.map(([rule, outcome]) => [
    ruleName(rule),
    [sayOutcome(outcome), sayMethod(rule, outcome)].join(' '),
  ]);
  return textTable(rows, 2);
}
