import { formatRmse, formatRoughShare } from '#shared/charts/compare/format';
import { neighboursCaption } from '#shared/charts/compare/neighbours-caption';
import { pinnedErrorFigure } from '#shared/charts/compare/pinned-error-figure';
import { stabilityCaption } from '#shared/charts/compare/stability-caption';
import { formatNumber, formatShare } from '#shared/charts/format';
import { adequacyReadings } from '#shared/charts/meaning/adequacy-readings';
import { errorFigure } from '#shared/charts/reduce/error-figure';
import { outcomeFigure } from '#shared/charts/reduce/outcome-figure';
import { screeFigure } from '#shared/charts/reduce/scree-figure';
import { nameIn } from '#shared/decompose/component-name';
import { percentKept } from '#shared/decompose/percent';
import { firstComponents } from '#shared/decompose/project';
import { aimNotes } from '#shared/diagnose/aim';
import { choiceMeasures, shownLoss } from '#shared/diagnose/compare/choice';
import { curveIn } from '#shared/diagnose/outcome/outcome-curve';
import { tieNotes } from '#shared/diagnose/rules/near-tie';
import { noiseIn, recommend } from '#shared/diagnose/rules/recommend';
import type { Rule, RuleOutcome } from '#shared/diagnose/rules/rule';
import {
  ruleName,
  sayCaveats,
  sayMethod,
  sayOutcome,
  sayOutcomeBriefly,
} from '#shared/diagnose/rules/rule-text';
import { joinSentences, say } from '#shared/messages/say';
import { sayNote } from '#shared/table/note';
import type { ReportFacts } from './facts';
import { tag, type Content } from './markup';
import { caption, chart, instead, section, shortName, table, titled } from './parts';

/** The table has the first few eigenvalues, and those on either side of the cut. */
const EIGENVALUES = { first: 12, aroundK: 3, mostInOneRun: 30 };
const HALF = { across: 2, height: 250 };

export function choiceSection(facts: ReportFacts): Content {
  const { analysis } = facts;
  const title = say('report.choice');
  if (analysis.spectrum.maxK === 1)
    return section(title, instead(say('report.choice.oneComponent')), eigenvalues(facts));
  const tables = [comparison, rules, losses, eigenvalues, adequacy].map((part) => part(facts));
  return section(title, charts(facts), tables);
}

function charts({ k, threshold, choices, analysis, setup, evidence }: ReportFacts): Content {
  const [{ spectrum, heldOut }, { suggestions }] = [analysis, evidence];
  const [scale, curve] = [setup.figures.screeScale, curveIn(evidence.outcome)];
  const scree = screeFigure(spectrum, k, {
    scale,
    noise: noiseIn(suggestions),
    range: recommend(suggestions),
  });
  const outcome = curve && outcomeFigure(curve, k);
  const error = errorFigure(spectrum, k, threshold, heldOut);
  const others = choices.filter((choice) => choice.k !== k);
  const pins = others.map((choice) => ({ k: choice.k, colour: 'pin-1' as const }));
  // The table below has their figures, for which half a page has no room.
  const rings = pinnedErrorFigure(spectrum, pins).markers.map((ring) => ({ ...ring, label: '' }));
  const captions = [rings.length > 0 && say('report.choice.rings')];
  const halves = tag(
    'div.charts.halves',
    chart(scree, HALF),
    chart({ ...error, markers: [...rings, ...error.markers] }, { ...HALF, captions }),
  );
  return [halves, outcome && chart(outcome, { height: HALF.height, captions: outcome.captions })];
}

const kColumns = ({ k: chosen, choices }: ReportFacts) =>
  choices.map(({ k }) => ({
    heading: [k === chosen && tag('small', say('report.choice.chosen')), say('compare.k', { k })],
    look: k === chosen ? 'number.chosen' : 'number',
  }));

function comparison(facts: ReportFacts): Content {
  const { k, choices, threshold, searched, analysis, setup, evidence } = facts;
  const warnings = [
    ...aimNotes(setup.keep, k, evidence),
    ...tieNotes(analysis.spectrum, analysis.rowsUsed, [k]),
  ];
  return titled(
    say('report.choice.compared'),
    table([{ heading: '', look: 'lead' }, ...kColumns(facts)], choiceMeasures(choices, threshold)),
    caption([
      neighboursCaption(searched, analysis.rowsUsed),
      choices.some(({ stability }) => stability !== null) &&
        stabilityCaption({ rows: analysis.rowsUsed, features: analysis.features.length }),
    ]),
    warnings.map((note) => tag('p.tie', sayNote(note))),
  );
}

function losses(facts: ReportFacts): Content {
  const { losses, choices, analysis, setup } = facts;
  if (!losses) return null;
  const rows = losses.worst.map((feature) => [
    shortName(analysis.features[feature]),
    ...choices.map(({ featureRmse }, at) => [
      formatRoughShare(shownLoss(losses.shares[at][feature], featureRmse[feature])),
      ' ',
      tag('span.aside', formatRmse(featureRmse[feature])),
    ]),
  ]);
  return titled(
    say('report.choice.losses', { k: losses.k }),
    table([{ heading: say('compare.losses.feature'), look: 'lead' }, ...kColumns(facts)], rows),
    caption([
      say('report.choice.lossesKey', { hasSteps: String(setup.preparation.steps.length > 0) }),
    ]),
  );
}

function rules({ evidence: { suggestions }, setup }: ReportFacts): Content {
  const rows = (Object.entries(suggestions) as [Rule, RuleOutcome][]).map(([rule, outcome]) => [
    ruleName(rule),
    tag(outcome.k === null ? 'span' : 'strong', sayOutcomeBriefly(outcome)),
    outcome.k === null
      ? sayOutcome(outcome)
      : joinSentences([
          say(`rules.${rule}.idea`),
          sayCaveats(rule, setup.preparation),
          sayMethod(rule, outcome),
        ]),
  ]);
  const columns = [
    { heading: say('report.choice.rule'), look: 'brief' },
    { heading: say('report.choice.suggests'), look: 'brief' },
    { heading: say('report.choice.about'), look: 'remark' },
  ];
  return titled(say('rules.title'), table(columns, rows));
}

/** Null stands for those that are passed over. */
function listedComponents(k: number, maxK: number): (number | null)[] {
  const { first, aroundK, mostInOneRun } = EIGENVALUES;
  const all = firstComponents(Math.min(maxK, Math.max(first, k + aroundK)));
  if (all.length <= mostInOneRun) return all;
  return [...all.slice(0, first), null, ...all.slice(k - aroundK)];
}

function eigenvalues({ k, threshold, analysis, ends }: ReportFacts): Content {
  // Under a rotation the names belong to other components than these eigenvalues do.
  const titles = ends[0].isRotated ? {} : ends[0];
  const { maxK, eigenvalues, explained, cumulative } = analysis.spectrum;
  const listed = listedComponents(k, maxK);
  const count = listed.filter((at) => at !== null).length;
  const rows = listed.map((at) =>
    at === null
      ? ['…', '', '', '']
      : [
          nameIn(titles, at),
          formatNumber(eigenvalues[at]),
          formatShare(explained[at]),
          percentKept(cumulative[at], threshold),
        ].map((text) => (at < k ? text : tag('span.dropped', text))),
  );
  const numbers = (['eigenvalue', 'share', 'cumulative'] as const).map((column) => ({
    heading: say(`reduce.column.${column}`),
    look: 'number',
  }));
  return titled(
    count < maxK
      ? say(`report.choice.${count < listed.length ? 'some' : 'first'}Eigenvalues`, {
          count,
          total: maxK,
        })
      : say('reduce.eigenvalues'),
    table([{ heading: say('meaning.componentAxis') }, ...numbers], rows),
    caption([maxK > k && say('report.meaning.beyond', { k, name: nameIn(titles, k) })]),
  );
}

function adequacy({ adequacy }: ReportFacts): Content {
  const readings = adequacyReadings(adequacy).map((each) =>
    tag('li', say('adequacy.reading', { ...each })),
  );
  return titled(say('adequacy.title'), tag('ul', readings));
}
