import { element } from '#shared/charts/draw/svg-marks';
import { formatCount } from '#shared/charts/format';
import { resultText } from '#shared/charts/reduce/result-text';
import { percentKept } from '#shared/decompose/percent';
import { aimOf } from '#shared/diagnose/aim';
import { curveIn } from '#shared/diagnose/outcome/outcome-curve';
import { recommend } from '#shared/diagnose/rules/recommend';
import { locale, say } from '#shared/messages/say';
import { choiceSection } from './choice-section';
import { commandLines } from './command-lines';
import { dataSection } from './data-section';
import type { ReportFacts } from './facts';
import { labelsSections } from './labels-section';
import { htmlOf, tag, type Content } from './markup';
import { meaningSection } from './meaning-section';
import { methodsParagraph } from './methods';
import { outliersSection } from './outliers-section';
import { instead, section } from './parts';
import { loadingsSection, rankingSection } from './published-sections';
import { scoresSection } from './scores-section';
import { styleSheet } from './style';

/** Whoever opens the file is then sure that it runs nothing and fetches nothing. */
const CONTENT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:";

/** The whole report, as one file. `font` is the charts' typeface, as WOFF2 in base 64. */
export function reportHtml(facts: ReportFacts, font: string): string {
  const head = [
    element('meta', { charset: 'utf-8' }),
    element('meta', { 'http-equiv': 'Content-Security-Policy', content: CONTENT_POLICY }),
    element('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    htmlOf(tag('title', say('report.title', { name: facts.name }))),
    element('style', {}, styleSheet(font)),
  ];
  const main = [
    header(facts),
    dataSection(facts),
    section(say('report.methods'), tag('p.methods', methodsParagraph(facts))),
    commandSection(facts),
    choiceSection(facts),
    scoresSection(facts),
    meaningSection(facts),
    loadingsSection(facts),
    rankingSection(facts),
    ...labelsSections(facts),
    outliersSection(facts),
  ].map(htmlOf);
  const page = [
    element('head', {}, head.join('\n')),
    element('body', {}, element('main', {}, main.join('\n'))),
  ];
  return `<!doctype html>\n${element('html', { lang: locale() }, page.join('\n'))}\n`;
}

function header({ name, analysis, k, threshold, setup, evidence }: ReportFacts): Content {
  const aim = aimOf(setup.keep);
  const { headline, explanation } = resultText(analysis, k, threshold, {
    recommended: aim === 'structure' ? recommend(evidence.suggestions) : null,
    outcome: aim === 'outcome' ? curveIn(evidence.outcome) : null,
  });
  const tiles = [
    ['rows', formatCount(analysis.rowsUsed)],
    ['features', formatCount(analysis.features.length)],
    ['k', formatCount(k)],
    ['variance', percentKept(analysis.spectrum.cumulative[k - 1], threshold)],
  ] as const;
  return tag(
    'header',
    tag('p.kind', say('report.kind')),
    tag('h1', name),
    tag('p.headline', headline),
    tag('p.explanation', explanation),
    tag(
      'dl.tiles',
      tiles.map(([tile, value]) =>
        tag('div', tag('dt', say(`report.tile.${tile}`)), tag('dd', value)),
      ),
    ),
  );
}

function commandSection({ command, shell, version }: ReportFacts): Content {
  return section(say('report.command'), [
    command === null
      ? instead(say('report.command.needsProject'))
      : [
          tag('p', say('report.command.about', { shell })),
          tag('pre', tag('code', commandLines(command, shell))),
        ],
    tag('p.caption', say('report.madeBy', { version })),
  ]);
}
