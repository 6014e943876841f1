import { version } from '../../../package.json';
import { colouringOf } from '../../../src-shared/colouring';
import type { Language } from '../../../src-shared/messages/language';
import { chooseK } from '../../../src-shared/pca/spectrum';
import type { Provenance, ReportFacts } from '../../../src-shared/report/facts';
import type { Setup } from '../../../src-shared/setup';
import { shapeOf } from '../../../src-shared/table/feature-shape';
import { prepareRotation } from '../components/prepare-rotation';
import { checkUnchanged } from '../files/byte-source';
import type { Analysis } from '../fit/analyse';
import { SHELL } from '../reproduce';
import { analysisSummary } from '../views/analysis-summary';
import type { Work } from '../work';
import { choiceFacts } from './choice-facts';
import { meaningFacts } from './meaning-facts';
import { omittedRows, outlierFacts, scoreFacts } from './row-facts';

export interface ReportRequest extends Provenance {
  setup: Setup;
  /** The values of k to set beside the chosen one, in place of the pins. */
  compared?: number[];
  language?: Language;
}

/** The report as HTML. The analysis needs all its components. */
export async function makeReport(
  analysis: Analysis,
  request: ReportRequest,
  work: Work,
): Promise<string> {
  checkUnchanged(analysis.table.source);
  // Its many short passes would each fill the bar anew.
  work.report('reporting', null);
  const facts = await factsOf(analysis, request, { ...work, report: () => {} });
  const { reportPage } = await import('./report-page');
  work.signal.throwIfAborted();
  return reportPage(facts, request.language ?? 'en');
}

async function factsOf(
  analysis: Analysis,
  { name, command, setup, compared }: ReportRequest,
  work: Work,
): Promise<ReportFacts> {
  const { table } = analysis;
  const summary = analysisSummary(analysis);
  const { spectrum } = summary;
  const { keep, rotation, confidence } = setup;
  const k = chooseK(spectrum, keep);
  const count = rotation === 'varimax' ? k : spectrum.rank;
  const columnNames = table.columns.map((column) => column.name);
  const shape = shapeOf(columnNames, summary, setup.shape);
  const colouring = colouringOf(setup.colour, table.columns, summary);
  await prepareRotation(analysis, { k, rotation }, work);
  return {
    ...{ name, command, version, shell: SHELL, setup, k, columnNames },
    threshold: 'variance' in keep ? keep.variance : undefined,
    rows: table.rows,
    analysis: summary,
    notes: [...table.notes, ...analysis.notes],
    omitted: await omittedRows(analysis, work),
    ...(await choiceFacts(analysis, { k, setup, compared }, work)),
    scores: await scoreFacts(analysis, { k, setup, count, colouring }, work),
    ...meaningFacts(analysis, { k, rotation }, shape, count),
    ...(await outlierFacts(analysis, { k, confidence }, work)),
  };
}
