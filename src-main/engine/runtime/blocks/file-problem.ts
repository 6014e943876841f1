import { dirname, resolve } from 'node:path';
import { isProblemError, ProblemError, type ProblemCode } from '#shared/messages/problem';

const READ_PROBLEMS: Record<string, ProblemCode | undefined> = {
  ENOENT: 'fileMissing',
  ENOTDIR: 'fileMissing',
  EISDIR: 'notAFile',
  EACCES: 'cannotRead',
  EPERM: 'cannotRead',
  EBUSY: 'cannotRead',
};

const WRITE_PROBLEMS: Record<string, ProblemCode | undefined> = {
  ENOENT: 'folderMissing',
  ENOTDIR: 'folderMissing',
  EISDIR: 'notAFile',
  EACCES: 'folderNotWritable',
  EROFS: 'folderNotWritable',
  EPERM: 'fileNotWritable',
  EBUSY: 'fileNotWritable',
  ENOSPC: 'diskFull',
  EDQUOT: 'diskFull',
  EFBIG: 'fileTooLarge',
  ENAMETOOLONG: 'nameTooLong',
};

/** Words the operating system's refusal. Any other error is returned as it is. */
export function fileProblem<Thrown>(
  error: Thrown,
  action: 'read' | 'write',
  path: string,
): Thrown | ProblemError {
  if (!(error instanceof Error && 'syscall' in error && 'code' in error)) return error;
  const reason = String(error.code);
  if (path === '-' && action === 'write') return new ProblemError('outputFailed', { reason });
  // The folder has just taken the file that is renamed, so the refusal is the target's.
  if (error.syscall === 'rename' && reason === 'EACCES')
    return new ProblemError('fileNotWritable', { path });
  const code = (action === 'read' ? READ_PROBLEMS : WRITE_PROBLEMS)[reason] ?? 'fileFailed';
  return new ProblemError(code, { path, folder: resolve(dirname(path)), action, reason });
}

export const writing = (path: string, step: () => Promise<void>) =>
  step().catch((error: unknown) => {
    throw fileProblem(error, 'write', path);
  });

/** For what a library throws while unpacking a file. */
export function damaged(form: string, error: unknown): unknown {
  if (isProblemError(error)) return error;
  return new ProblemError('damagedFile', {
    form,
    detail: error instanceof Error ? error.message : String(error),
  });
}
