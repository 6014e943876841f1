import { ProblemError, toProblem } from '#shared/messages/problem';
import type { Numbering } from '#shared/table/columns/cell-notes';
import type { Footer, Layout } from '#shared/table/detect/evidence/layout';
import { findFooter } from '#shared/table/detect/find-footer';
import { LIMITS } from '#shared/table/limits';
import { emptyProfile, mergeProfile, type Profile } from '#shared/table/parse/profile';
import { findRecordEnd, readRecord } from '#shared/table/parse/records';
import { checkHeldWhole, checkLines } from '#engine/io/source/check-held-whole';
import type { Reading } from '#engine/io/source/reading';
import type { Block } from '#engine/runtime/blocks/block';
import { isWorthThreads } from '#engine/runtime/table';
import { cutBlocks, type Cut } from './cut-blocks';

/** Parsed values are kept up to this size. Later blocks are parsed again in each pass. */
const CACHE_BYTES = 480 * 2 ** 20;

export interface Scan {
  blocks: Block[];
  profile: Profile;
  footer: Footer | null;
}

/** Where a table lies in the text, and what its rows hold. */
export interface Scanned {
  layout: Layout;
  scan: Scan;
  numbering: Numbering;
}

/** The first pass: finds the blocks, counts what is in them, and fills the cache. */
export async function scanRows(reading: Reading, layout: Layout): Promise<Scan> {
  const { source, typed, options, work } = reading;
  const { format } = layout;
  const scan: Scan = { blocks: [], profile: emptyProfile(format.columns), footer: null };
  const { blocks, profile } = scan;
  const nextLine = () => layout.firstLine + profile.lines;
  const cacheBytes = options.transpose ? 0 : (work.cacheBytes ?? CACHE_BYTES);
  let unfinished: Cut | undefined;

  function* textBlocks() {
    for (const cut of cutBlocks(source, layout.start, format)) {
      const { start, bytes, ends } = upTo(layout, cut);
      if (ends === 'inside a row') return void (unfinished = { ...cut, bytes: Buffer.from(bytes) });
      if (ends === 'file') scan.footer = findFooter(bytes, layout, options);
      yield { start, end: start + (scan.footer?.end ?? bytes.length) };
      if (ends === 'file') return;
    }
  }

  function* inputs() {
    for (const place of typed?.blocks ?? textBlocks()) {
      const block = { ...place, source, format, cached: null };
      yield { block, keep: profile.rows * format.columns * 8 < cacheBytes };
    }
  }

  try {
    const taskOptions = { threaded: isWorthThreads(source), signal: work.signal };
    for await (const [{ profile: part, cached }, { block }] of work.pool.map(
      'scan',
      inputs(),
      taskOptions,
    )) {
      if (part.rows > 0)
        blocks.push({
          ...block,
          cached,
          firstRow: profile.rows,
          rows: part.rows,
          firstLine: nextLine(),
        });
      mergeProfile(profile, part, nextLine());
      work.report('reading', typed ? profile.rows / typed.rows : block.end / source.size);
      checkHeldWhole(profile.rows, profile.numbers.count.filter(Boolean).length, reading);
      if (options.transpose && profile.rows >= LIMITS.columns)
        throw new ProblemError('tooManyRowsToTranspose', { limit: LIMITS.columns });
    }
    if (unfinished) {
      readRecord(unfinished.bytes, 0, 0, format);
      throw new ProblemError('rowTooLarge', { line: 0 });
    }
  } catch (error) {
    const { code, params } = toProblem(error);
    if (typeof params.line !== 'number') throw error;
    throw new ProblemError(code, { ...params, line: params.line + nextLine() });
  }
  return scan;
}

/** The cut that holds the chosen last row ends with it. A row of several lines is kept whole. */
function upTo({ end = Infinity, format }: Layout, cut: Cut): Cut {
  if (end > cut.start + cut.bytes.length) return cut;
  let length = 0;
  while (length >= 0 && cut.start + length < end)
    length = findRecordEnd(cut.bytes, length, format.delimiter.charCodeAt(0));
  return length < 0 ? cut : { ...cut, bytes: cut.bytes.subarray(0, length), ends: 'file' };
}

/** Files that were joined repeat their header. Looking out for it is slower, so it is a second try. */
export async function scanWithoutRepeats(reading: Reading, layout: Layout): Promise<Scan> {
  if (!reading.typed) await checkLines(reading, layout);
  const scan = await scanRows(reading, layout);
  if (scan.profile.oddities.headers.count === 0) return scan;
  scan.blocks.length = 0;
  layout.format = { ...layout.format, repeats: layout.headerRecords };
  return scanRows(reading, layout);
}
