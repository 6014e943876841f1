import { dirname, relative, resolve, sep } from 'node:path';
import {
  projectOf,
  projectSchema,
  storedProject,
  type Fingerprint,
  type Project,
  type ProjectSource,
} from '../../../src-shared/stored/project';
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

/** Looks beside the project, which may have moved with its data, and at the old place. */
export async function findSource(
  projectPath: string,
  { path, relativePath, fingerprint }: FileSource,
): Promise<{ path: string; isChanged: boolean } | null> {
  let changed: string | undefined;
  for (const place of new Set([resolve(dirname(projectPath), relativePath), path])) {
    if (await isUnchanged(place, fingerprint)) return { path: place, isChanged: false };
    if (await stampOf(place)) changed ??= place;
  }
  return changed ? { path: changed, isChanged: true } : null;
}
