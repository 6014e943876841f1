// Drives the engine in this process, from text to numbers.
import { ProblemError, sayProblem, toProblem } from '#shared/messages/problem';
import { DEFAULT_PREPARATION } from '#shared/prepare/preparation';
import { sayNote } from '#shared/table/note';
import { exportTable } from '#engine/export/export-rows';
import { analyse } from '#engine/fit/analyse';
import { readTable } from '#engine/io/read/read-table';
import { answer } from '#engine/queries/answer';
import { cellPage } from '#engine/queries/cells/pages';
import { blockValues } from '#engine/runtime/blocks/block';
import { Pool } from '#engine/runtime/pool';
import { parseCsv, scratchFile } from '../support';

/** Threads need the built worker, so the command line's tests cover them. */
class InlinePool extends Pool {
  start() {
    return Promise.resolve(undefined);
  }

  run(name, input, { signal }) {
    return super.run(name, input, { signal, threaded: false });
  }
}

export const work = (more = {}) => ({
  pool: new InlinePool(),
  signal: new AbortController().signal,
  report() {},
  ...more,
});

/** Takes text, or the bytes of a file. */
export async function read(content, options = {}, settings = {}) {
  const origin =
    typeof content === 'string' ? { text: content } : { path: scratchFile('table', content) };
  const result = await readTable(origin, options, work(settings));
  if ('problem' in result) throw new ProblemError(result.problem.code, result.problem.params);
  const { table, preview } = result;
  const width = table.columns.length;
  const rowsOf = (block) => {
    const { values } = blockValues(block);
    return Array.from({ length: block.rows }, (_, row) => [
      ...values.subarray(row * width, (row + 1) * width),
    ]);
  };
  return {
    table,
    preview,
    names: table.columns.map(({ name }) => name),
    roles: Object.fromEntries(table.columns.map(({ name, role }) => [name, role])),
    notes: notesByCode(table.notes),
    values: () => table.blocks.flatMap(rowsOf),
    cells: () =>
      cellPage(table, {
        rows: { start: 0, count: table.rows },
        columns: { start: 0, count: width },
      }).cells,
  };
}

export const notesByCode = (notes) =>
  Object.fromEntries(notes.map((note) => [note.code, sayNote(note)]));

export async function fit(content, { roles = {}, reading = {}, ...preparation } = {}) {
  const { table } = await read(content, reading);
  return refit(table, { roles, ...preparation });
}

export function refit(
  table,
  { roles = {}, holdout, leftOut, seed, ...preparation } = {},
  earlier = undefined,
) {
  const request = {
    roles,
    holdout,
    leftOut,
    seed,
    preparation: { ...DEFAULT_PREPARATION, ...preparation },
    wanted: { variance: 1 },
  };
  return analyse(table, request, work(), earlier);
}

export async function exported(
  analysis,
  {
    kind = 'reduced',
    k = analysis.fit.decomposition.maxK,
    scores = 'centred',
    rotation,
    namings,
    diagnostics,
    ...csv
  } = {},
) {
  const parts = [];
  const request = {
    kind,
    k,
    scores,
    rotation,
    namings,
    diagnostics,
    csv: { style: 'plain', digits: 17, rawText: false, ...csv },
  };
  const collect = async (chunks) => {
    for await (const chunk of chunks) parts.push(chunk);
  };
  const summary = await exportTable(analysis, request, collect, work());
  const text = Buffer.concat(parts).toString();
  return { text, notes: notesByCode(summary.notes), ...parseCsv(text) };
}

/** The sentence that the user is shown when the work fails. */
export function failure(promise) {
  return promise.then(
    () => 'no failure',
    (error) => sayProblem(toProblem(error)),
  );
}

/** Asks as the window does. */
export const ask = (name, analysis, question = {}) => answer(analysis, name, question, work());
