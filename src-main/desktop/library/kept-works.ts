import { readdir, readFile, rm, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import * as v from 'valibot';
import { outcomeOf, type Problem } from '#shared/messages/problem';
import type { KeptWork } from '#shared/protocol/contract';
import type { Project } from '#shared/stored/project';
import { readProject, writeProject } from '#engine/io/stored/project-file';
import { writeAtomically } from '#engine/io/write/write-atomically';

export const MOST_UNSAVED = 10;
/** Work with nothing to lose is kept only to go on with: that in hand, and the one before it. */
const MOST_UNCHANGED = 2;
/** So that a drag of k is not a write for each step. */
const PAUSE_MS = 300;

const VERSION = 1;
/** A lone `last-work.scree` is a work whose id is empty. */
const WORK_FILE = /^last-work(?:-([\da-f-]+))?\.scree$/;

const labelSchema = v.object({
  name: v.string(),
  isUnsaved: v.boolean(),
  /** The project that the work belongs to, as it was when the work last read or wrote it. */
  project: v.nullable(v.object({ path: v.string(), sha256: v.nullable(v.string()) })),
});
const labelFile = v.object({ version: v.literal(VERSION), label: labelSchema });

export type Label = v.InferOutput<typeof labelSchema>;

interface Entry extends Label {
  id: string;
  keptAt: number;
  /** Until the disk has taken it, the work is held here. */
  unwritten?: (path: string) => Promise<Project>;
  problem?: Problem;
}

/** The last several works, each a project file with a small label beside it. */
export class KeptWorks {
  /** From the newest. */
  private entries: Entry[] = [];
  private readonly loaded: Promise<void>;
  private written: Promise<unknown>;
  private rested: Promise<unknown> = Promise.resolve();
  private isWriteDue = false;

  constructor(
    private readonly folder: string,
    private readonly onChange: (works: KeptWork[]) => void,
  ) {
    this.written = this.loaded = this.load();
  }

  async list(): Promise<KeptWork[]> {
    await this.loaded;
    return this.listed;
  }

  /** The names of the unsaved works that would end with the app. */
  get endangered(): string[] {
    return this.entries.filter((each) => each.isUnsaved && each.problem).map(({ name }) => name);
  }

  labelOf(id: string): Label | undefined {
    return this.find(id);
  }

  pathOf(id: string, extension = 'scree'): string {
    return join(this.folder, `last-work${id && `-${id}`}.${extension}`);
  }

  read(id: string): Promise<Project> {
    return (this.find(id)?.unwritten ?? readProject)(this.pathOf(id));
  }

  /** `unwritten` gives the work as a project that is to lie at a path. */
  keep(id: string, label: Label, unwritten: NonNullable<Entry['unwritten']>): void {
    const entry = { ...label, id, keptAt: Date.now(), unwritten, problem: this.find(id)?.problem };
    this.entries = [entry, ...this.entries.filter((each) => each.id !== id)];
    this.onChange(this.listed);
    void this.flush();
  }

  forget(id: string): Promise<unknown> {
    this.entries = this.entries.filter((each) => each.id !== id);
    this.onChange(this.listed);
    return (this.written = this.written.then(() => this.remove(id)));
  }

  /** Tries to write all that is not on the disk yet. */
  flush(): Promise<unknown> {
    if (this.isWriteDue || !this.entries.some((each) => each.unwritten)) return this.written;
    this.isWriteDue = true;
    return (this.written = this.written.then(async () => {
      await this.rested;
      this.isWriteDue = false;
      for (const entry of this.entries) await this.write(entry);
      await this.dropOldest();
      this.onChange(this.listed);
      this.rested = pause(PAUSE_MS);
    }));
  }

  private get listed(): KeptWork[] {
    return this.entries.map(({ id, name, isUnsaved, keptAt, project, problem }) => ({
      id,
      name,
      isUnsaved,
      keptAt,
      projectName: project && basename(project.path),
      problem: problem ?? null,
    }));
  }

  private find(id: string): Entry | undefined {
    return this.entries.find((each) => each.id === id);
  }

  private async write(entry: Entry): Promise<void> {
    const { id, unwritten } = entry;
    if (!unwritten) return;
    const text = JSON.stringify({ version: VERSION, label: v.parse(labelSchema, entry) });
    const outcome = await outcomeOf(async () => {
      // The label goes first, so that a crash between the two leaves no changes marked as saved.
      await writeAtomically(this.pathOf(id, 'json'), [Buffer.from(text)]);
      await writeProject(this.pathOf(id), await unwritten(this.pathOf(id)));
    });
    if (outcome.ok) entry.unwritten = undefined;
    // The work may have been changed again meanwhile.
    const newest = this.find(id);
    if (newest) newest.problem = outcome.ok ? undefined : outcome.problem;
  }

  /** Work that the disk has not taken pushes none off it. */
  private async dropOldest(): Promise<void> {
    const onDisk = this.entries.filter((each) => !each.problem);
    const oldest = [
      ...onDisk.filter((each) => each.isUnsaved).slice(MOST_UNSAVED),
      ...onDisk.filter((each) => !each.isUnsaved).slice(MOST_UNCHANGED),
    ];
    this.entries = this.entries.filter((each) => !oldest.includes(each));
    for (const { id } of oldest) await this.remove(id);
  }

  private remove(id: string): Promise<unknown> {
    return Promise.allSettled([rm(this.pathOf(id)), rm(this.pathOf(id, 'json'))]);
  }

  private async load(): Promise<void> {
    const names = await readdir(this.folder).catch(() => []);
    const files = names.map((name) => WORK_FILE.exec(name)).filter((match) => match !== null);
    const read = await Promise.allSettled(files.map(([, id = '']) => this.entryOnDisk(id)));
    const found = read.flatMap((each) => (each.status === 'fulfilled' ? [each.value] : []));
    this.entries = [...this.entries, ...found.sort((a, b) => b.keptAt - a.keptAt)];
  }

  private async entryOnDisk(id: string): Promise<Entry> {
    const label = await readFile(this.pathOf(id, 'json'), 'utf8')
      .then((text) => v.parse(labelFile, JSON.parse(text)).label)
      .catch(async () => {
        const { source } = await readProject(this.pathOf(id));
        const name = 'name' in source ? source.name : basename(source.path);
        return { name, isUnsaved: true, project: null };
      });
    return { ...label, id, keptAt: (await stat(this.pathOf(id))).mtimeMs };
  }
}
