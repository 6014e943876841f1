import * as v from 'valibot';
import { setupSchema, type Setup } from '#shared/protocol/setup';
import { addRow, emptyRowSet, rowsIn, type RowSet } from '#shared/table/row-set';
import { ROLES } from '#shared/table/settings';
import { migration, type Migration } from './migration';
import { project1 } from './project-1';
import {
  preparationIn,
  preparationOf1,
  storedPreparation,
  storedPreparationSchema,
} from './stored-preparation';

export const PROJECT_EXTENSION = 'scree';

export const PROJECT_MIGRATIONS: Migration[] = [
  // The figures are those that version 1 opened with, whatever a new table starts with.
  migration(project1, ({ setup, ...project }) => ({
    ...project,
    setup: {
      ...setup,
      preparation: preparationOf1(setup.preparation),
      figures: {
        axes: { x: 0, y: 1 },
        layout: 'pair',
        ellipses: false,
        naming: null,
        ignoresLeftOut: false,
        weights: 'loadings',
        component: 0,
        matrix: 'correlation',
        pair: null,
        comparedFeature: null,
      },
    },
  })),
];

export type ProjectSource = v.InferOutput<typeof project1>['source'];
export type Fingerprint = Extract<ProjectSource, { path: string }>['fingerprint'];

/** The most among which the window can pick. It bounds what an edited file makes Scree allocate. */
const MOST_ROWS = 2 ** 30;

export const projectSchema = v.pipe(
  v.strictObject({
    ...project1.entries,
    joined: v.optional(project1.entries.source.options[0]),
    setup: v.strictObject({
      ...setupSchema.entries,
      preparation: storedPreparationSchema,
      roles: v.array(v.strictTuple([v.string(), v.picklist(ROLES)])),
      leftOut: project1.entries.setup.entries.leftOut,
    }),
  }),
  v.forward(
    v.check(({ rows, setup }) =>
      setup.leftOut.every(
        ([first, last], at) =>
          first > (setup.leftOut[at - 1]?.[1] ?? 0) &&
          first <= last &&
          last <= rows &&
          rows <= MOST_ROWS,
      ),
    ),
    ['setup', 'leftOut'],
  ),
);
export type StoredProject = v.InferOutput<typeof projectSchema>;

export interface Project {
  source: ProjectSource;
  /** The table that `setup.reading.join` stands for. */
  joined?: Extract<ProjectSource, { path: string }>;
  /** How many the table had, so that the rows left out can be told to be the same ones. */
  rows: number;
  setup: Setup;
}

export function storedProject({ setup, ...project }: Project): StoredProject {
  return {
    ...project,
    setup: {
      ...setup,
      preparation: storedPreparation(setup.preparation),
      roles: [...setup.roles],
      leftOut: runsOf(setup.leftOut),
    },
  };
}

export function projectOf({ setup, ...project }: StoredProject): Project {
  const leftOut = setup.leftOut.length > 0 ? emptyRowSet(project.rows) : null;
  if (leftOut) for (const [first, last] of setup.leftOut) addRun(leftOut, first - 1, last);
  return {
    ...project,
    setup: {
      ...setup,
      preparation: preparationIn(setup.preparation),
      roles: new Map(setup.roles),
      leftOut,
    },
  };
}

/** Whole bytes at a time, since a run may hold a billion rows. */
function addRun(set: RowSet, start: number, end: number): void {
  set.fill(0xff, Math.ceil(start / 8), Math.floor(end / 8));
  for (let step = 0; step < Math.min(8, end - start); step++) {
    addRow(set, start + step);
    addRow(set, end - 1 - step);
  }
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
