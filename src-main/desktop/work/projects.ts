import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { ProblemError } from '#shared/messages/problem';
import type { OpenedProject, Payload, Source } from '#shared/protocol/contract';
import type { Setup } from '#shared/protocol/setup';
import type { Project, ProjectSource } from '#shared/stored/project';
import { hashOf, isUnchanged, stampOf, withHash } from '#engine/io/stored/fingerprint';
import {
  fileSourceFor,
  findSource,
  joining,
  readProject,
  writeProject,
  type FileSource,
} from '#engine/io/stored/project-file';
import { refuseOverwritingInput } from '#engine/io/write/write-atomically';
import type { KeptWorks, Label } from '#main/desktop/library/kept-works';
import { userPath, type OpenSource, type Sources } from '#main/desktop/library/sources';
import type { Dialogs } from '#main/desktop/window/dialogs';

/** A project's file, as it was when it was last read or written. */
type ProjectFile = NonNullable<Label['project']>;
type InHand = Payload<'keepWork'> & { open: OpenSource };

/** Saves and opens projects. Work that is kept unasked is saved and opened as one too. */
export class Projects {
  private readonly files = new Map<number, ProjectFile>();
  private inHand: InHand | null = null;

  constructor(
    private readonly sources: Sources,
    private readonly dialogs: Dialogs,
    private readonly kept: KeptWorks,
  ) {}

  /** Null when the user does not say where a source has gone. */
  async open(path: string): Promise<OpenedProject | null> {
    const opened = await this.withTables(path, await readProject(path));
    return opened && { ...opened, project: await this.remember(path) };
  }

  async restore(work: string): Promise<OpenedProject | null> {
    const label = this.kept.labelOf(work);
    if (!label) throw new ProblemError('badRequest');
    const opened = await this.withTables(this.kept.pathOf(work), await this.kept.read(work));
    if (!opened) return null;
    const file = label.project;
    return {
      ...opened,
      project: file && this.note(this.sources.addFile(file.path), file),
      isSaved: opened.isSaved && !label.isUnsaved && !!file && (await isIntact(file)),
      // What a changed table cannot take, such as the rows left out, stays in the kept work.
      work: opened.isChanged ? undefined : work,
    };
  }

  /** Only a file that is still the project which was opened or saved is saved over without asking. */
  async save(
    { setup, project }: Payload<'saveProject'>,
    open = this.sources.requireOpen(),
  ): Promise<Source | null> {
    const path =
      project !== null && (await isIntact(this.fileOf(project)))
        ? this.pathOf(project)
        : await this.dialogs.chooseTarget(open, 'project');
    if (path === null) return null;
    await refuseOverwritingInput(open.origin, path);
    if ('path' in open.origin && open.stamp)
      open.stamp = await withHash(open.origin.path, open.stamp);
    if (open.origin.joined && open.joinedStamp)
      open.joinedStamp = await withHash(open.origin.joined, open.joinedStamp);
    await writeProject(path, await this.projectAt(path, open, setup));
    return this.remember(path);
  }

  pathOf(project: number): string {
    return this.fileOf(project).path;
  }

  /** Whether the project is still where and what it was, and leads to the open table unaided. */
  async canBeRun(project: number): Promise<boolean> {
    const file = this.fileOf(project);
    if (!(await isIntact(file))) return false;
    const { source, joined } = await readProject(file.path);
    const open = this.sources.requireOpen();
    if (joined && (await findSource(file.path, joined))?.path !== open.origin.joined) return false;
    return 'text' in source || (await findSource(file.path, source))?.path === userPath(open);
  }

  keep(request: Payload<'keepWork'>): void {
    const { open } = this.sources;
    if (open?.table.id === request.table) this.hold({ ...request, open });
  }

  /** The name of the project in hand, if it has changes. */
  get changedProject(): string | null {
    const label = this.inHand && this.kept.labelOf(this.inHand.work);
    return label?.project && label.isUnsaved ? basename(label.project.path) : null;
  }

  /** False when the user does not say where to. */
  async saveChanges(): Promise<boolean> {
    const { inHand } = this;
    const saved = inHand && (await this.save(inHand, inHand.open));
    if (saved) this.hold({ ...inHand, project: saved.id, hasChanges: false });
    return saved !== null;
  }

  async discardChanges(): Promise<void> {
    if (this.inHand) await this.kept.forget(this.inHand.work);
  }

  private hold(inHand: InHand): void {
    this.inHand = inHand;
    const { work, open, setup, project, hasChanges } = inHand;
    // Pasted cells may exist nowhere else. A restored sample looks like them, but its label tells.
    const isOnlyCopy =
      open.kind === 'pasted' && project === null && this.kept.labelOf(work)?.isUnsaved !== false;
    const label = {
      name: open.source.name,
      isUnsaved: hasChanges || isOnlyCopy,
      project: project === null ? null : this.fileOf(project),
    };
    this.kept.keep(work, label, (path) => this.projectAt(path, open, setup));
  }

  /** Roles that were chosen on another sheet, or under another reading, are no part of it. */
  private async projectAt(path: string, open: OpenSource, setup: Setup): Promise<Project> {
    const names = new Set(open.table.columns.flatMap(({ name, partOf = name }) => [name, partOf]));
    const roles = new Map([...setup.roles].filter(([name]) => names.has(name)));
    const project = {
      source: await sourceOf(open, path),
      rows: open.table.rows,
      setup: { ...setup, roles },
    };
    const { join } = this.sources.withPaths(setup.reading);
    if (join === undefined) return project;
    const stamp = join === open.origin.joined ? open.joinedStamp : await stampOf(join);
    if (!stamp) throw new ProblemError('notAFile', { path: join });
    const joined = fileSourceFor(path, join, stamp);
    return { ...project, joined, setup: joining(project.setup, basename(join)) };
  }

  /** A joined table that stays lost fails the reading, where it can be taken off or replaced. */
  private async withTables(path: string, project: Project) {
    const { joined } = project;
    const opened = await this.withTable(path, project);
    if (!opened || !joined) return opened;
    const found = await findSource(path, joined);
    const sheet = found ?? (await this.askFor(joined));
    return {
      ...opened,
      setup: joining(opened.setup, this.sources.addJoined(sheet?.path ?? joined.path)),
      isSaved: opened.isSaved && found !== null,
      ...(sheet?.isChanged && { changedJoined: basename(sheet.path) }),
    };
  }

  private async withTable(path: string, { source, rows, setup }: Project) {
    if ('text' in source) {
      const pasted = this.sources.addText(source.text, source.name);
      return { source: pasted, rows, setup, isChanged: false, isSaved: true };
    }
    const found = await findSource(path, source);
    const table = found ?? (await this.askFor(source));
    if (!table) return null;
    const { isChanged } = table;
    // In a file that has changed, the positions of the rows left out may name other rows.
    const losesRows = isChanged && setup.leftOut !== null;
    return {
      source: this.sources.addFile(table.path),
      rows,
      setup: losesRows ? { ...setup, leftOut: null } : setup,
      isChanged,
      losesRows,
      isSaved: found !== null && !losesRows,
    };
  }

  private fileOf(project: number): ProjectFile {
    const file = this.files.get(project);
    if (!file) throw new ProblemError('badRequest');
    return file;
  }

  private async remember(path: string): Promise<Source> {
    return this.note(this.sources.addRecent(path), { path, sha256: await hashOf(path) });
  }

  private note(project: Source, file: ProjectFile): Source {
    this.files.set(project.id, file);
    return project;
  }

  private async askFor({ path: old, fingerprint }: FileSource) {
    const path = await this.dialogs.locate(old);
    return path === null ? null : { path, isChanged: !(await isUnchanged(path, fingerprint)) };
  }
}

const isIntact = async ({ path, sha256 }: ProjectFile) =>
  sha256 !== null && sha256 === (await hashOf(path));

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
