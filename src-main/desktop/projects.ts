import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { OpenedProject, Payload, Source } from '../../src-shared/contract';
import { ProblemError } from '../../src-shared/problem';
import type { ProjectSource } from '../../src-shared/stored/project';
import { refuseOverwritingInput } from '../engine/files/write-atomically';
import { isUnchanged, withHash } from '../engine/stored/fingerprint';
import {
  fileSourceFor,
  findSource,
  readProject,
  writeProject,
  type FileSource,
} from '../engine/stored/project-file';
import type { Dialogs } from './dialogs';
import { userPath, type OpenSource, type Sources } from './sources';

/** Saves and opens projects. The work in hand is kept as one too, for after a quit or a crash. */
export class Projects {
  /** Only a file that was opened or saved as a project may be saved over without asking. */
  private readonly paths = new Map<number, string>();
  private keeping: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly sources: Sources,
    private readonly dialogs: Dialogs,
    private readonly keptPath: string,
  ) {}

  /** Null when the user does not say where a source has gone. */
  async open(path: string): Promise<OpenedProject | null> {
    const { source, rows, setup } = await readProject(path);
    const project = path === this.keptPath ? null : this.remember(path);
    if ('text' in source)
      return {
        source: this.sources.addText(source.text, source.name),
        project,
        rows,
        setup,
        isChanged: false,
      };
    const found = (await findSource(path, source)) ?? (await this.askFor(source));
    return (
      found && {
        source: this.sources.addFile(found.path),
        project,
        rows,
        setup,
        isChanged: found.isChanged,
      }
    );
  }

  async save({ setup, project }: Payload<'saveProject'>): Promise<Source | null> {
    const open = this.sources.requireOpen();
    const path =
      project === null ? await this.dialogs.chooseTarget(open, 'project') : this.pathOf(project);
    if (path === null) return null;
    await refuseOverwritingInput(open.origin, path);
    if ('path' in open.origin && open.stamp)
      open.stamp = await withHash(open.origin.path, open.stamp);
    await writeProject(path, { source: await sourceOf(open, path), rows: open.table.rows, setup });
    return this.remember(path);
  }

  pathOf(project: number): string {
    const path = this.paths.get(project);
    if (!path) throw new ProblemError('badRequest');
    return path;
  }

  keep({ table, setup }: Payload<'keepWork'>): Promise<void> {
    const { open } = this.sources;
    if (open?.table.id !== table) return Promise.resolve();
    const kept = this.keeping.then(async () =>
      writeProject(this.keptPath, {
        source: await sourceOf(open, this.keptPath),
        rows: open.table.rows,
        setup,
      }),
    );
    this.keeping = kept.catch(() => {});
    return kept;
  }

  get whenKept(): Promise<unknown> {
    return this.keeping;
  }

  /** The work that can be restored, if there is any. */
  async kept(): Promise<Source | null> {
    const project = await readProject(this.keptPath).catch(() => null);
    if (!project) return null;
    const name = 'name' in project.source ? project.source.name : basename(project.source.path);
    return { ...this.sources.addFile(this.keptPath), name, detail: '' };
  }

  private remember(path: string): Source {
    const source = this.sources.addRecent(path);
    this.paths.set(source.id, path);
    return source;
  }

  private async askFor({ path: old, fingerprint }: FileSource) {
    const path = await this.dialogs.locate(old);
    return path === null ? null : { path, isChanged: !(await isUnchanged(path, fingerprint)) };
  }
}

/** A sample goes into the project like pasted cells, since its place differs between installs. */
async function sourceOf(open: OpenSource, projectPath: string): Promise<ProjectSource> {
  const path = userPath(open);
  if (path && open.stamp) return fileSourceFor(projectPath, path, open.stamp);
  if (path) throw new ProblemError('notAFile', { path });
  const { origin, source } = open;
  return {
    name: source.name,
    text: 'text' in origin ? origin.text : await readFile(origin.path, 'utf8'),
  };
}
