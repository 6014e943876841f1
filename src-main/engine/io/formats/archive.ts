import { posix } from 'node:path';
import { ProblemError } from '#shared/messages/problem';
import { TABLE_EXTENSIONS } from '#shared/stored/file-kinds';
import { LIMITS } from '#shared/table/limits';
import { infoNote } from '#shared/table/note';
import type { Reading } from '#engine/io/source/reading';
import { ODS_CONTENT, odsSheets } from './ods';
import { readSheet } from './read-sheet';
import { xlsxSheets } from './workbook';
import { WorkbookParts } from './workbook-parts';
import { unzipped, zipEntries, type ZipEntry } from './zip';

/** Folders, and what systems and editors leave in them. */
const LITTER = /\/$|(?:^|\/)(?:__MACOSX\/|\.(?!\/)|~\$|thumbs\.db$|desktop\.ini$)/i;
const NO_TABLE =
  /\.(?:pdf|docx?|pptx?|rtf|md|html?|xml|json|ya?ml|png|jpe?g|gif|tiff?|svg|py|ipynb|r|m|do|sps|sas|exe|dll)$/i;
const PROSE = /readme|licen[cs]e|codebook|\.names$/i;

/** By its name alone: 2 for a table, 1 for any text, and 0 for a description or the unknown. */
function promiseOf({ name }: ZipEntry): number {
  const extension = posix.extname(name).slice(1).toLowerCase();
  if (PROSE.test(posix.basename(name)) || !TABLE_EXTENSIONS.includes(extension)) return 0;
  return extension === 'txt' ? 1 : 2;
}

/** Unpacks the named member, or else the largest that looks like a table. */
async function readMember(reading: Reading, entries: ZipEntry[], mostBytes: number): Promise<void> {
  const { source, work, notes, contents } = reading;
  const members = entries.filter(
    ({ name, size }) => size > 0 && !LITTER.test(name) && !NO_TABLE.test(name),
  );
  if (members.length === 0) throw new ProblemError('otherArchive');
  const names = members.map(({ name }) => name);
  const chosen = contents.offer(names, true);
  const member =
    chosen === undefined
      ? members.sort((a, b) => promiseOf(b) - promiseOf(a) || b.size - a.size)[0]
      : members[names.indexOf(chosen)];
  const sheet = contents.enter(member.name);
  if (chosen === undefined && names.length > 1)
    notes.push(infoNote('memberChosen', { sheet, count: names.length }));
  if (member.size > mostBytes) throw new ProblemError('gzipTooLarge', { ratio: LIMITS.gzipRatio });
  await reading.convert(unzipped(source, member, work));
}

/** A zip archive is a workbook of either kind, or else holds files. */
export async function readZip(reading: Reading, mostBytes: number): Promise<void> {
  const { source, work } = reading;
  const entries = zipEntries(source);
  const parts = new WorkbookParts(source, entries, work);
  const isOpenDocument = parts.has('/mimetype') || parts.has(ODS_CONTENT);
  if (parts.has('/encrypted-package')) throw new ProblemError('lockedWorkbook');
  const sheets = isOpenDocument ? await odsSheets(parts) : await xlsxSheets(parts);
  await (sheets ? readSheet(reading, sheets) : readMember(reading, entries, mostBytes));
}
