import { DEFAULT_VARIANCE, type KChoice, type Reduction } from '../../src-shared/pca/settings';
import { chooseK } from '../../src-shared/pca/spectrum';
import { ProblemError } from '../../src-shared/problem';
import { checkK } from '../engine/export-table';
import { analyse } from '../engine/fit/analyse';
import { readTable } from '../engine/read/read-table';
import type { Work } from '../engine/work';
import { Pool } from '../engine/workers/pool';
import { readingOptionsOf, type FitFlags, type PreparationFlags, type TableFlags } from './flags';
import { tellNotes } from './note-text';
import { holdoutOf, roleChoicesOf } from './role-flags';
import type { Terminal } from './terminal';

export async function openTable(path: string, flags: TableFlags, terminal: Terminal) {
  const work: Work = {
    pool: new Pool(flags.threads),
    signal: new AbortController().signal,
    report: terminal.report,
  };
  const read = await readTable({ path }, readingOptionsOf(flags), work);
  if ('problem' in read) throw new ProblemError(read.problem.code, read.problem.params);
  tellNotes(read.table.notes, terminal);
  return { ...read, work, roles: roleChoicesOf(flags, read.table) };
}

export async function analyseTable(
  path: string,
  flags: PreparationFlags,
  wanted: KChoice,
  terminal: Terminal,
) {
  const { table, roles, work } = await openTable(path, flags, terminal);
  const { scale, divisor, missing, log, seed } = flags;
  const holdout = holdoutOf(flags, table);
  const preparation = { scale, divisor, missing, log };
  const analysis = await analyse(table, { roles, preparation, holdout, seed, wanted }, work);
  tellNotes(analysis.notes, terminal);
  return { analysis, work };
}

export async function fitTable(path: string, flags: FitFlags, terminal: Terminal) {
  const wanted = flags.k ? { k: flags.k } : { variance: flags.variance ?? DEFAULT_VARIANCE };
  const { analysis, work } = await analyseTable(path, flags, wanted, terminal);
  const k = flags.k ?? chooseK(analysis.model.spectrum, wanted);
  checkK(analysis, k);
  return { analysis, reduction: reductionOf(flags, k), work };
}

export function reductionOf(flags: Omit<FitFlags, 'k'>, k: number): Reduction {
  const { scores = 'centred', rotate: rotation, diagnostics, confidence } = flags;
  return { k, scores, rotation, diagnostics: diagnostics ? { confidence } : null };
}
