import { undoFeature, undoingOf, type Pipeline } from '#shared/prepare/pipeline';
import type { Preparation } from '#shared/prepare/preparation';
import { mixesFeatures } from '#shared/prepare/stages';
import { strayWordNotes } from '#shared/table/columns/cell-notes';
import { noteOn, type Note } from '#shared/table/note';
import { mostGapsFirst } from '#engine/fit/fit-notes';
import { namesOf, type Table } from '#engine/runtime/table';

/** Per cent against shares is 100 times, and a thousands mark or a unit 1,000. */
const OTHER_UNITS = 30;

/** About the cells that the model reads. `columns` are in the model's order. */
export function cellNotes(table: Table, columns: number[], how: Preparation['missing']): Note[] {
  const isFilled = how !== 'drop';
  const isEmpty = (column: number) => table.profile.numbers.count[column] === 0;
  const gaps = mostGapsFirst(
    table,
    columns.filter((column) => !isEmpty(column)),
  );
  return [
    ...noteOn('appliedRepeated', 'warning', repeatedAmong(table, columns)),
    ...noteOn(
      isFilled ? 'appliedEmptyFilled' : 'appliedEmpty',
      'warning',
      namesOf(table, columns.filter(isEmpty)),
    ),
    // A feature of a model cannot be made a label.
    ...strayWordNotes(columns, table.columns, table.profile, table.numbering).map((note) => ({
      ...note,
      remedy: undefined,
    })),
    ...(isFilled
      ? noteOn('appliedGapsFilled', 'info', gaps)
      : noteOn('appliedGaps', 'warning', gaps)),
  ].map((note) => ({ ...note, params: { ...note.params, how } }));
}

function repeatedAmong(table: Table, columns: number[]): string[] {
  const numbered = table.notes.flatMap(({ code, params }) =>
    code === 'repeatedNames' ? (params.columns as string[]) : [],
  );
  const repeated = new Set(numbered.map((name) => name.replace(/_\d+$/, '')));
  return namesOf(table, columns).filter((name) => repeated.has(name));
}

/** About features whose every value is of another size than in training. */
export function otherUnitNotes(
  pipeline: Pipeline,
  table: Table,
  columns: readonly number[],
): Note[] {
  // After a step along rows, the means say nothing of the values that were read.
  if (mixesFeatures(pipeline.stages)) return [];
  const { min, max } = table.profile.numbers;
  const undoing = undoingOf(pipeline);
  const unlike = columns.filter((column, i) => {
    const original = (value: number) => Math.abs(undoFeature(undoing, i)(value));
    const [mean, deviation] = [
      pipeline.mean[i],
      Math.sqrt(pipeline.variance[i]) * pipeline.scale[i],
    ];
    const usual = original(mean);
    const large = Math.max(original(mean - deviation), original(mean + deviation));
    const most = Math.max(Math.abs(min[column]), Math.abs(max[column]));
    const least = Math.max(min[column], -max[column], 0);
    return (
      min[column] <= max[column] &&
      ((most > 0 && most * OTHER_UNITS < usual) || least > OTHER_UNITS * large)
    );
  });
  return noteOn('appliedUnits', 'warning', namesOf(table, unlike));
}
