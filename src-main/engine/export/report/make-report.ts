import { lostNamingNotes } from '#shared/decompose/naming';
import { chooseK } from '#shared/decompose/spectrum';
import { choiceFor } from '#shared/diagnose/aim';
import { RULES } from '#shared/diagnose/rules/rule';
import type { Language } from '#shared/messages/language';
import { shapeOf } from '#shared/prepare/feature-shape';
import { colouringOf } from '#shared/protocol/colouring';
import type { Setup } from '#shared/protocol/setup';
import type { Provenance, ReportFacts } from '#shared/report/facts';
import { SHELL } from '#engine/export/reproduce';
import type { Analysis } from '#engine/fit/analysis';
import { analysisSummary } from '#engine/queries/analysis-summary';
import { modelFor } from '#engine/queries/gather/model-for';
import { associationsOf } from '#engine/queries/labels/associations';
import { evidenceFor } from '#engine/queries/outcome/evidence-for';
import { checkUnchanged } from '#engine/runtime/blocks/byte-source';
import type { Work } from '#engine/runtime/work';
import { version } from '../../../../package.json';
import { choiceFacts } from './choice-facts';
import { meaningFacts } from './meaning-facts';
import { publishedFacts } from './published-facts';
import { rowFacts } from './row-facts';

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
  const { spectrum, nameLabel } = summary;
  const evidence = await evidenceFor(analysis, setup, work, RULES);
  const keep = choiceFor(setup.keep, evidence);
  const k = chooseK(spectrum, keep);
  const columnNames = table.columns.map((column) => column.name);
  const shape = shapeOf(columnNames, summary, setup.shape);
  const colouring = colouringOf(setup.colour, table.columns, summary);
  const model = await modelFor(analysis, { ...setup, k }, work);
  return {
    ...{ name, command, version, shell: SHELL, setup, k, columnNames, evidence },
    threshold: 'variance' in keep ? keep.variance : undefined,
    rows: table.rows,
    analysis: summary,
    notes: [
      ...table.notes,
      ...analysis.notes,
      ...lostNamingNotes(setup.namings, model.basis.places),
    ],
    ...(await choiceFacts(analysis, { k, setup, compared, evidence }, work)),
    ...meaningFacts(analysis, model, shape),
    associations: await associationsOf(analysis, model, work),
    ...(await publishedFacts(analysis, { model, setup, shape }, work)),
    ...(await rowFacts(analysis, { model, setup, colouring, nameLabel }, work)),
  };
}
