import { basename } from 'node:path';
import { ProblemError, toProblem, type Problem } from '#shared/messages/problem';
import { warningNote } from '#shared/table/note';
import type { SourcePreview } from '#shared/table/preview';
import type { ReadingOptions } from '#shared/table/settings';
import { release } from '#engine/runtime/blocks/byte-source';
import { isWorthThreads, type Origin, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { openOrigin } from './open-origin';
import { Reading } from '#engine/io/source/reading';
import { holdSheet, join, type SecondTable } from './reshape/join';
import { readReshaped } from './reshape/read-reshaped';
import { NotUtf8, toUtf8 } from './to-utf8';
import { unpack } from './unpack';

export type ReadResult = { preview: SourcePreview } & ({ table: Table } | { problem: Problem });

/** Throws where there is nothing to show. Where another reading might work, it returns the problem. */
export function readTable(
  origin: Origin,
  options: ReadingOptions,
  work: Work,
): Promise<ReadResult> {
  return withText(origin, options, work, async (reading) => {
    const table = await readReshaped(reading);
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
