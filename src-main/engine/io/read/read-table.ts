import { basename } from 'node:path';
import { ProblemError, toProblem, type Problem } from '#shared/messages/problem';
import type { Column } from '#shared/table/column';
import type { Layout } from '#shared/table/detect/evidence/layout';
import { findLayout } from '#shared/table/detect/find-layout';
import { guessRoles } from '#shared/table/detect/guess-roles';
import { warningNote } from '#shared/table/note';
import type { SourcePreview } from '#shared/table/preview';
import type { ReadingOptions } from '#shared/table/settings';
import { GRID_SYNTAX } from '#engine/io/formats/grid-text';
import { holdSheet, join, type SecondTable } from '#engine/io/reshape/join';
import { release } from '#engine/runtime/blocks/byte-source';
import { isWorthThreads, type Origin, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { describeTable } from './describe-table';
import { readHead } from './head';
import { openOrigin } from './open-origin';
import { Reading } from './reading';
import type { Scan } from './scan-rows';
import { scanTable } from './scan-table';
import { scanWithRightMarks } from './scan-with-marks';
import { NotUtf8, toUtf8 } from './to-utf8';
import { transposedLines } from './transpose';
import { unpack } from './unpack';

export type ReadResult = { preview: SourcePreview } & ({ table: Table } | { problem: Problem });

/** Throws where there is nothing to show. Where another reading might work, it returns the problem. */
export function readTable(
  origin: Origin,
  options: ReadingOptions,
  work: Work,
): Promise<ReadResult> {
  return withText(origin, options, work, async (reading) => {
    const table = await readText(reading);
    if (options.join !== undefined) {
      const sheet = await readSheet(options.join, work);
      await join(reading, table, sheet).finally(() => release(sheet.scan.blocks[0].source));
    } else if (options.on !== undefined) table.notes.push(warningNote('keyWithoutJoin'));
    return { table: { origin: { ...origin, joined: options.join }, ...table } };
  });
}

async function readSheet(path: string, work: Work): Promise<SecondTable> {
  const file = basename(path);
  const read = await withText({ path }, {}, work, (reading) => holdSheet(reading, file)).catch(
    (error: unknown) => ({ problem: toProblem(error) }),
  );
  work.signal.throwIfAborted();
  if (!('problem' in read)) return read;
  const { code, params } = read.problem;
  throw new ProblemError('inJoinedFile', { file, said: [{ key: `problem.${code}`, params }] });
}

/** Turns a file of any form into text, for `take` to read. */
async function withText<Taken>(
  origin: Origin,
  options: ReadingOptions,
  work: Work,
  take: (reading: Reading) => Promise<Taken>,
  evidence?: Buffer,
): Promise<{ preview: SourcePreview } & (Taken | { problem: Problem })> {
  const reading = new Reading(await openOrigin(origin), { ...options }, work);
  const { preview } = reading;
  if (isWorthThreads(reading.source)) await work.pool.start();
  try {
    await unpack(reading);
    if (preview.form === 'text') await toUtf8(reading, evidence);
    return { preview, ...(await take(reading)) };
  } catch (error) {
    release(reading.source);
    if (error instanceof NotUtf8 && !evidence)
      return withText(origin, options, work, take, error.sample);
    const problem = toProblem(error);
    const hasChoices =
      preview.rawLines.length > 0 || preview.sheets !== undefined || problem.code === 'binaryFile';
    if (!hasChoices || work.signal.aborted) throw error;
    return { preview, problem };
  }
}

async function readText(reading: Reading): Promise<Omit<Table, 'origin'>> {
  const scanned = await scanTable(reading);
  if (!reading.options.transpose) return describeTable(reading, scanned);
  // A column is margin only if it is empty all the way down.
  const columns = guessRoles(scanned.layout, scanned.scan.profile, reading.options);
  const margin = columns.findIndex(
    ({ content }, at) => content !== 'empty' || at === scanned.layout.margin,
  );
  const layout = await transpose(reading, scanned.layout, scanned.scan, margin, columns[margin]);
  const scan = await scanWithRightMarks(reading, layout);
  return describeTable(reading, { layout, scan, numbering: { unit: 'column', offset: margin } });
}

async function transpose(
  reading: Reading,
  original: Layout,
  scan: Scan,
  margin: number,
  corner: Column,
): Promise<Layout> {
  await reading.convert(transposedLines(reading, original, scan, margin));
  const { decimal, missingMarkers } = reading.options;
  const headerRow = corner.role === 'label' || corner.reason === 'year' ? 1 : 0;
  const layout = findLayout(readHead(reading.source), GRID_SYNTAX, {
    decimal,
    missingMarkers,
    headerRow,
  });
  Object.assign(reading.options, { footerRows: 0, transpose: false });
  reading.notes.push(...layout.notes);
  return {
    ...layout,
    hasRowNames: original.headerRow > 0,
    format: { ...layout.format, keepsEmptyRows: true },
  };
}
