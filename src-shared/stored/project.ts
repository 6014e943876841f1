import * as v from 'valibot';
import { index } from '../questions/schemas';
import { addRow, emptyRowSet, rowsIn, type RowSet } from '../row-set';
import { setupSchema, type Setup } from '../setup';
import { ROLES } from '../table/settings';

export const PROJECT_EXTENSION = 'scree';

const fingerprint = v.strictObject({
  size: index,
  /** Milliseconds since 1970. */
  modified: v.number(),
  /** Null where it was not worth the time, or the file had already changed. */
  sha256: v.nullable(v.string()),
});
export type Fingerprint = v.InferOutput<typeof fingerprint>;

const source = v.union([
  v.strictObject({ path: v.string(), relativePath: v.string(), fingerprint }),
  v.strictObject({ name: v.string(), text: v.string() }),
]);
export type ProjectSource = v.InferOutput<typeof source>;

/** More than any disk holds rows for. It bounds what an edited file can make Scree allocate. */
const MOST_ROWS = 2 ** 33;

/** The first and last row of each run, counted from 1. */
const runs = v.array(v.strictTuple([index, index]));

export const projectSchema = v.pipe(
  v.strictObject({
    source,
    rows: v.pipe(index, v.maxValue(MOST_ROWS)),
    setup: v.strictObject({
      ...setupSchema.entries,
      roles: v.array(v.strictTuple([v.string(), v.picklist(ROLES)])),
      leftOut: runs,
    }),
  }),
  v.forward(
    v.check(({ rows, setup }) =>
      setup.leftOut.every(
        ([first, last], at) =>
          first > (setup.leftOut[at - 1]?.[1] ?? 0) && first <= last && last <= rows,
      ),
    ),
    ['setup', 'leftOut'],
  ),
);
export type StoredProject = v.InferOutput<typeof projectSchema>;

export interface Project {
  source: ProjectSource;
  /** How many the table had, so that the rows left out can be told to be the same ones. */
  rows: number;
  setup: Setup;
}

export function storedProject({ setup, ...project }: Project): StoredProject {
  return {
    ...project,
    setup: { ...setup, roles: [...setup.roles], leftOut: runsOf(setup.leftOut) },
  };
}

export function projectOf({ setup, ...project }: StoredProject): Project {
  const leftOut = setup.leftOut.length > 0 ? emptyRowSet(project.rows) : null;
  if (leftOut) {
    for (const [first, last] of setup.leftOut)
      for (let row = first; row <= last; row++) addRow(leftOut, row - 1);
  }
  return { ...project, setup: { ...setup, roles: new Map(setup.roles), leftOut } };
}

function runsOf(rows: RowSet | null): [number, number][] {
  const found: [number, number][] = [];
  for (const row of rows ? rowsIn(rows) : []) {
    const last = found.at(-1);
    if (last?.[1] === row) last[1]++;
    else found.push([row + 1, row + 1]);
  }
  return found;
}
