// The envelope that models and projects share: what the file is, its version, and a checksum.
import { createHash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import * as v from 'valibot';
import { ProblemError } from '#shared/messages/problem';
import { upToDate } from '#shared/stored/migration';
import { MODEL_MIGRATIONS } from '#shared/stored/model';
import { PROJECT_MIGRATIONS } from '#shared/stored/project';
import { LIMITS } from '#shared/table/limits';
import { writeAtomically } from '#engine/io/write/write-atomically';
import { fileProblem } from '#engine/runtime/blocks/file-problem';
import type { FileBatch } from '#engine/runtime/work';
import type { StoredKind } from './stored-kind';

const MIGRATIONS = { model: MODEL_MIGRATIONS, project: PROJECT_MIGRATIONS };
const newestVersion = (kind: StoredKind) => MIGRATIONS[kind].length + 1;

const envelope = v.looseObject({
  format: v.picklist(['scree-model', 'scree-project']),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  checksum: v.optional(v.string()),
});

/** Of the values, not of the bytes, so that other line ends or indents do no harm. */
const checksumOf = (content: object) =>
  createHash('sha256').update(JSON.stringify(content)).digest('hex');

export function storedBytes(kind: StoredKind, version: number, content: object): Buffer {
  const whole = { format: `scree-${kind}`, version, checksum: checksumOf(content), ...content };
  const lines = Object.entries(whole).map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`);
  return Buffer.from(`{\n${lines.join(',\n')}\n}\n`);
}

export async function writeStored(
  path: string,
  kind: StoredKind,
  content: object,
  batch?: FileBatch,
): Promise<void> {
  const bytes = storedBytes(kind, newestVersion(kind), content);
  if (bytes.length > LIMITS.storedBytes) throw new ProblemError('storedTooLarge', { kind });
  await writeAtomically(path, [bytes], { batch, isDurable: true });
}

/** `schema` is that of the newest version, to which an earlier one is brought first. */
export async function readStored<Schema extends v.GenericSchema>(
  path: string,
  kind: StoredKind,
  schema: Schema,
): Promise<v.InferOutput<Schema>> {
  const about = { path, kind };
  const parsed = await readJson(path, kind);
  if (!v.is(envelope, parsed)) throw new ProblemError('notStored', about);
  const { format, version, checksum, ...content } = parsed;
  if (format !== `scree-${kind}`) throw new ProblemError('otherStored', about);
  const known = newestVersion(kind);
  if (version > known) throw new ProblemError('storedNewer', { ...about, version, known });
  const checked = upToDate(content, MIGRATIONS[kind].slice(version - 1), schema);
  if ('wrongEntry' in checked)
    throw new ProblemError('storedInvalid', { ...about, entry: checked.wrongEntry });
  if (checksum !== checksumOf(content)) throw new ProblemError('storedEdited', about);
  return checked.content;
}

async function readJson(path: string, kind: StoredKind): Promise<unknown> {
  let text: string;
  try {
    const stats = await stat(path);
    if (!stats.isFile() && !stats.isFIFO()) throw new ProblemError('notAFile', { path });
    if (stats.size > LIMITS.storedBytes) throw new ProblemError('storedTooLarge', { kind });
    text = new TextDecoder().decode(await readFile(path));
  } catch (error) {
    throw fileProblem(error, 'read', path);
  }
  try {
    return JSON.parse(text);
  } catch {
    throw new ProblemError(/^\s*(\{|$)/.test(text) ? 'storedCutOff' : 'notStored', { path, kind });
  }
}
