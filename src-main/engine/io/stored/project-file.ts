import { dirname, relative, resolve, sep } from 'node:path';
import type { Setup } from '#shared/protocol/setup';
import {
  projectOf,
  projectSchema,
  storedProject,
  type Fingerprint,
  type Project,
  type ProjectSource,
} from '#shared/stored/project';
import { isUnchanged, stampOf } from './fingerprint';
import { readStored, writeStored } from './stored-file';

export type FileSource = Extract<ProjectSource, { path: string }>;

export const writeProject = (path: string, project: Project): Promise<void> =>
  writeStored(path, 'project', storedProject(project));

export const readProject = async (path: string): Promise<Project> =>
  projectOf(await readStored(path, 'project', projectSchema));

export function fileSourceFor(
  projectPath: string,
  path: string,
  fingerprint: Fingerprint,
): FileSource {
  return {
    path,
    relativePath: relative(dirname(projectPath), path).replaceAll(sep, '/'),
    fingerprint,
  };
}

/** The table beside the project comes first even if it has changed, since both may be copies. */
export async function findSource(
  projectPath: string,
  { path, relativePath, fingerprint }: FileSource,
): Promise<{ path: string; isChanged: boolean } | null> {
  for (const place of [resolve(dirname(projectPath), relativePath), path]) {
    if (await stampOf(place))
      return { path: place, isChanged: !(await isUnchanged(place, fingerprint)) };
  }
  return null;
}

/** A project holds only the name of its joined table there. The place is in its `joined`. */
export const joining = (setup: Setup, join: string): Setup => ({
  ...setup,
  reading: { ...setup.reading, join },
});
