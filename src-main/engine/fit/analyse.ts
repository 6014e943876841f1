import type { KChoice } from '#shared/decompose/settings';
import { applySignRule } from '#shared/decompose/sign-rule';
import { ProblemError } from '#shared/messages/problem';
import { pickStats, rowCountOf } from '#shared/numeric/column-stats';
import { pickValues } from '#shared/numeric/matrix';
import { DEFAULT_SEED } from '#shared/numeric/random';
import type { Preparation } from '#shared/prepare/preparation';
import { ROW_USE } from '#shared/prepare/row-use';
import { scalingOf, standardisationOf } from '#shared/prepare/scaling';
import { assignRoles, whyNoFeatures } from '#shared/table/columns/assign-roles';
import { strayWordNotes } from '#shared/table/columns/cell-notes';
import { LIMITS } from '#shared/table/limits';
import { infoNote, noteOn, type Note } from '#shared/table/note';
import type { RoleChoices } from '#shared/table/settings';
import type { Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import type { Analysis, AnalysisRequest } from './analysis';
import { checkSteps } from './check-steps';
import { departuresFrom } from './departures';
import { errorOfRows } from './error-of-rows';
import {
  gapNotes,
  idleColumnNotes,
  mayHideComponents,
  mostGapsFirst,
  rebuiltUnitNotes,
  roleNotes,
  unitNotes,
} from './fit-notes';
import { measureFeatures, sortOutputs } from './measure-features';
import { WholeIsSooner } from './measure-leading';
import { nearlyDependent, type Solved } from './nearly-dependent';
import { countUses, rowUsesOf, type Withholding } from './row-uses';
import { backwardsNotes } from './rows-above';
import { columnsNamed, speltPreparation } from './spelt-preparation';

export async function analyse(
  table: Table,
  request: AnalysisRequest,
  work: Work,
  earlier?: Analysis,
): Promise<Analysis> {
  try {
    return await analyseOnce(table, request, work, earlier);
  } catch (error) {
    if (!(error instanceof WholeIsSooner)) throw error;
    return analyseOnce(table, { ...request, needsSpectrum: true }, work, earlier);
  }
}

async function analyseOnce(table: Table, request: AnalysisRequest, work: Work, earlier?: Analysis) {
  const { roles, preparation: asked, wanted, needsSpectrum = true } = request;
  const { holdout, leftOut, seed = DEFAULT_SEED } = request;
  if (table.rows < 2) throw new ProblemError('oneRow');
  const preparation = speltPreparation(table, asked);
  const assigned = assignRoles(table.columns, withForcedLabels(table, roles, holdout, preparation));
  if (assigned.features.length === 0 && !preparation.categories?.length)
    throw whyNoFeatures(table.columns, assigned);
  const { where } = preparation;
  const { uses, notes: rowNotes } = await rowUsesOf(table, { holdout, leftOut, seed, where }, work);
  const withheld = countUses(uses);
  const offered = table.rows - withheld.heldOut - withheld.leftOut;
  if (offered < 2) throw new ProblemError('tooFewRowsLeft', { offered, rows: table.rows });

  const measured = await measureFeatures(
    table,
    assigned,
    { preparation, uses, wanted, needsSpectrum },
    work,
    earlier?.measures,
  );
  const { inputs, needed, sieved, stages, categories, outputs, candidates, measures } = measured;
  const rowsUsed = rowCountOf(measures.stats);
  if (rowsUsed < 2) {
    const columns = mostGapsFirst(table, needed);
    throw new ProblemError('tooFewCompleteRows', { rowsUsed, rows: offered, columns });
  }

  const { kept, positions, constants, onlyInFitted } = sortOutputs(table, measured);
  const staged = {
    inputs,
    stages,
    categories,
    constants,
    features: kept.map((output) => outputs[output]),
  };
  const [stats, squares] = [
    pickStats(measures.stats, positions),
    pickValues(measures.squares, positions),
  ];
  const fitBy = async (how: Preparation, count: KChoice): Promise<Solved> => {
    const prepared = { ...staged, preparation: how };
    const pipeline = { ...prepared, ...standardisationOf(stats, squares, scalingOf(prepared)) };
    const { unresolved, ...decomposition } = await measures.decompose(
      positions,
      pipeline,
      count,
      work,
    );
    applySignRule(decomposition.components);
    return { fit: { pipeline, decomposition }, unresolved };
  };

  const solved = await fitBy(preparation, wanted);
  const { fit } = solved;
  const departures = uses ? await departuresFrom(fit.pipeline, table, candidates, work) : null;
  const feed = { ...candidates, kept, counted: departures?.counted };
  if (feed.counted) feed.unscored = (await checkSteps(table, feed, inputs, work)).unscored;
  const even = mayHideComponents(fit)
    ? await fitBy({ ...preparation, scale: 'standard' }, { k: 1 })
    : solved;
  const coinciding = await nearlyDependent(table, feed, even, work);
  if (coinciding && even === solved) Object.assign(fit.decomposition, coinciding.spectrum);
  const heldOut =
    withheld.heldOut > 0 ? await errorOfRows(table, feed, fit, ROW_USE.heldOut, work) : null;
  const unscored = withheld.heldOut - (heldOut?.rows ?? 0);

  const notes: Note[] = [
    ...rowNotes,
    ...(await gapNotes(table, needed, candidates, { offered, rowsUsed }, work)),
    ...measured.notes,
    ...backwardsNotes({ table, labels: assigned.labels }, feed),
    ...idleColumnNotes(preparation, inputs),
    ...strayWordNotes(needed, table.columns, table.profile, table.numbering),
    ...unitNotes(fit, even.fit.decomposition.maxK),
    ...(coinciding ? [coinciding.note] : []),
    ...roleNotes(table, assigned, needed, onlyInFitted),
    ...noteOn('constantInRowsUsed', 'info', onlyInFitted),
    ...(departures?.notes ?? []),
    ...rebuiltUnitNotes(stages),
  ];
  if (unscored > 0) notes.push({ code: 'heldOutGaps', level: 'info', params: { count: unscored } });
  if (needsSpectrum && !fit.decomposition.isComplete)
    notes.push(
      infoNote('leadingOnly', { side: LIMITS.smallerSide, most: LIMITS.leadingComponents }),
    );
  const { labels } = assigned;
  return { table, feed, fit, labels, withheld, notes, seed, heldOut, measures, sieved, request };
}

/** A column that says which rows are held out must not help to predict them. A category has its levels. */
function withForcedLabels(
  table: Table,
  roles: RoleChoices,
  holdout: Withholding['holdout'],
  { categories }: Preparation,
): RoleChoices {
  const forced = [
    ...(holdout && 'column' in holdout ? [holdout.column] : []),
    ...columnsNamed(table, categories),
  ];
  const isFeature = (column: number) =>
    (roles[column] ?? table.columns.at(column)?.role) === 'feature';
  return {
    ...roles,
    ...Object.fromEntries(forced.filter(isFeature).map((column) => [column, 'label'])),
  };
}
