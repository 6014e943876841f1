import { applySignRule, type Model } from '#shared/decompose/model';
import { rowCountOf } from '#shared/decompose/moments';
import type { KChoice, Preparation } from '#shared/decompose/settings';
import type { Mark } from '#shared/diagnose/output/extra-names';
import { ProblemError } from '#shared/messages/problem';
import { isConstant, pickStats } from '#shared/numeric/column-stats';
import { pickValues } from '#shared/numeric/matrix';
import { DEFAULT_SEED } from '#shared/numeric/random';
import { inTableOrder, type Constant } from '#shared/prepare/constants';
import type { Selection } from '#shared/prepare/feed';
import { isSpreadWorkable, standardisationOf } from '#shared/prepare/scaling';
import type { HeldOutError } from '#shared/protocol/parts/replies';
import { assignRoles, whyNoFeatures } from '#shared/table/columns/assign-roles';
import { strayWordNotes } from '#shared/table/columns/cell-notes';
import type { Note } from '#shared/table/note';
import type { RoleChoices } from '#shared/table/settings';
import { namesOf, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { constantsOf, departuresFrom } from './constants';
import { gapNotes, mayHideComponents, mostGapsFirst, unitNotes } from './fit-notes';
import { heldOutError } from './held-out';
import { measure } from './measure';
import type { Measures } from './measures';
import { nearlyDependent } from './nearly-dependent';
import { countUses, rowUsesOf, type Withholding } from './row-uses';

export interface AnalysisRequest extends Withholding {
  roles: RoleChoices;
  preparation: Preparation;
  /** How many components to find. The spectrum is always whole. */
  wanted: KChoice;
}

export interface Analysis {
  table: Table;
  preparation: Preparation;
  /** For everything that is drawn at random. */
  seed: number;
  withheld: Record<Mark, number>;
  heldOut: HeldOutError | null;
  /** Its columns are the model's features. */
  selection: Selection;
  labels: number[];
  setAside: number[];
  constants: Constant[];
  model: Model;
  notes: Note[];
  measures: Measures;
}

export async function analyse(
  table: Table,
  { roles, preparation, wanted, holdout, leftOut, seed = DEFAULT_SEED }: AnalysisRequest,
  work: Work,
  earlier?: Analysis,
): Promise<Analysis> {
  if (table.rows < 2) throw new ProblemError('oneRow');
  const assigned = assignRoles(table.columns, withHoldoutLabel(table, roles, holdout));
  if (assigned.features.length === 0) throw whyNoFeatures(table.columns, assigned);
  const uses = await rowUsesOf(table, { holdout, leftOut, seed }, work);
  const withheld = countUses(uses);
  const offered = table.rows - withheld.heldOut - withheld.leftOut;
  if (offered < 2) throw new ProblemError('tooFewRowsLeft', { offered, rows: table.rows });
  const measures = await measure(
    table,
    assigned.features,
    preparation,
    uses,
    work,
    earlier?.measures,
  );
  const rowsUsed = rowCountOf(measures.stats);
  if (rowsUsed < 2) {
    throw new ProblemError('tooFewCompleteRows', {
      rowsUsed,
      rows: offered,
      columns: mostGapsFirst(table, assigned.features),
    });
  }

  const { features, positions, constant } = varyingFeatures(table, assigned.features, measures);
  const stats = pickStats(measures.stats, positions);
  const squares = pickValues(measures.squares, positions);
  const fit = async (how: Preparation, count: KChoice) => {
    const standardisation = standardisationOf(stats, squares, how);
    const found = await measures.decompose(positions, standardisation, count, work);
    const { spectrum, components, unresolved } = found;
    applySignRule(components);
    return { model: { ...standardisation, log: how.log, spectrum, components }, unresolved };
  };
  const setAside = inTableOrder(assigned.setAside, constant);
  const constants = constantsOf(table, features, setAside, measures);
  const departures = uses && departuresFrom(constants, table, preparation);
  const { fill } = measures.selection;
  const selection = {
    ...measures.selection,
    columns: features,
    fill: fill && pickValues(fill, positions),
    constants: departures?.counted,
  };

  const fitted = await fit(preparation, wanted);
  const { model } = fitted;
  const even = mayHideComponents(model)
    ? await fit({ ...preparation, scale: 'standard' }, { k: 1 })
    : fitted;
  const { rank } = even.model.spectrum;
  const coinciding = await nearlyDependent(table, selection, even, work);
  if (coinciding && even === fitted) model.spectrum = coinciding.spectrum;

  const notes = [
    ...(await gapNotes(table, assigned.features, measures.selection, { offered, rowsUsed }, work)),
    ...strayWordNotes(assigned.features, table.columns, table.profile, table.numbering),
    ...unitNotes(model, namesOf(table, features), preparation, rank),
    ...(coinciding ? [coinciding.note] : []),
    ...withoutColumns(assigned.notes, table, constant),
  ];
  if (constant.length > 0) {
    notes.push({
      code: 'constantInRowsUsed',
      level: 'info',
      params: { count: constant.length, columns: namesOf(table, constant) },
    });
  }
  notes.push(...(departures?.notes ?? []));
  const heldOut = withheld.heldOut > 0 ? await heldOutError(table, selection, model, work) : null;
  const unscored = withheld.heldOut - (heldOut?.rows ?? 0);
  if (unscored > 0) notes.push({ code: 'heldOutGaps', level: 'info', params: { count: unscored } });
  return {
    table,
    preparation,
    seed,
    withheld,
    heldOut,
    selection,
    labels: assigned.labels,
    setAside,
    constants,
    model,
    notes,
    measures,
  };
}

/** A column that says which rows are held out must not help to predict them. */
function withHoldoutLabel(
  { columns }: Table,
  roles: RoleChoices,
  holdout: Withholding['holdout'],
): RoleChoices {
  if (!holdout || 'share' in holdout) return roles;
  const isFeature = (roles[holdout.column] ?? columns.at(holdout.column)?.role) === 'feature';
  return isFeature ? { ...roles, [holdout.column]: 'label' } : roles;
}

/** A column that turns out to be set aside is no feature to raise a doubt about. */
function withoutColumns(notes: Note[], table: Table, gone: number[]): Note[] {
  const isGone = new Set(gone);
  return notes.flatMap((note) => {
    if (!note.remedy || !('columns' in note.remedy)) return note;
    const columns = note.remedy.columns.filter((column) => !isGone.has(column));
    const params = { count: columns.length, columns: namesOf(table, columns) };
    return columns.length > 0 ? { ...note, params, remedy: { ...note.remedy, columns } } : [];
  });
}

/** A column may vary only in rows that are left out. `positions` are among the measured columns. */
function varyingFeatures(table: Table, candidates: number[], { selection, stats }: Measures) {
  const wanted = new Set(candidates);
  const found = { features: [] as number[], positions: [] as number[], constant: [] as number[] };
  selection.columns.forEach((column, position) => {
    if (!wanted.has(column)) return;
    if (isConstant(stats, position)) return void found.constant.push(column);
    if (!isSpreadWorkable(stats, position))
      throw new ProblemError('extremeValues', { column: table.columns[column].name });
    found.features.push(column);
    found.positions.push(position);
  });
  if (found.features.length === 0)
    throw new ProblemError('onlyConstantColumns', { columns: namesOf(table, found.constant) });
  return found;
}
