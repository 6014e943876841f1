// The envelope that models and projects share: what the file is, its version, and a checksum.
import { createHash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import * as v from 'valibot';
import { LIMITS } from '../../../src-shared/limits';
import { ProblemError } from '../../../src-shared/problem';
import { fileProblem } from '../files/file-problem';
import { writeAtomically, type Batch } from '../files/write-atomically';
import type { StoredKind } from './stored-kind';

const VERSIONS: Record<StoredKind, number> = { model: 1, project: 1 };

const envelope = v.looseObject({
  format: v.picklist(['scree-model', 'scree-project']),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  checksum: v.optional(v.string()),
});

/** Of the values, not of the bytes, so that other line ends or indents do no harm. */
const checksumOf = (content: object) =>
  createHash('sha256').update(JSON.stringify(content)).digest('hex');

export async function writeStored(
  path: string,
  kind: StoredKind,
  content: object,
  batch?: Batch,
): Promise<void> {
  const whole = {
    format: `scree-${kind}`,
    version: VERSIONS[kind],
    checksum: checksumOf(content),
    ...content,
  };
  const lines = Object.entries(whole).map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`);
  const bytes = Buffer.from(`{\n${lines.join(',\n')}\n}\n`);
  if (bytes.length > LIMITS.storedBytes) throw new ProblemError('storedTooLarge', { kind });
  await writeAtomically(path, [bytes], { batch, isDurable: true });
}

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
  if (version > VERSIONS[kind])
    throw new ProblemError('storedNewer', { ...about, version, known: VERSIONS[kind] });
  const checked = v.safeParse(schema, content, { abortEarly: true });
  if (!checked.success)
    throw new ProblemError('storedInvalid', {
      ...about,
      entry: v.getDotPath(checked.issues[0]) ?? '',
    });
  if (checksum !== checksumOf(content)) throw new ProblemError('storedEdited', about);
  return checked.output;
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
