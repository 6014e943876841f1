import { EventEmitter } from 'node:events';
import { basename, dirname } from 'node:path';
import { ProblemError } from '#shared/messages/problem';
import type { Payload, Source } from '#shared/protocol/contract';
import type { TableSummary } from '#shared/protocol/parts/replies';
import type { Fingerprint } from '#shared/stored/project';
import type { ReadingOptions } from '#shared/table/settings';
import type { Origin } from '#engine/runtime/table';
import type { SettingsFile } from './settings';

export const MAX_RECENT_FILES = 10;

export type Sample = Omit<Source, 'id'> & { path: string };

export interface SourceEntry {
  kind: 'file' | 'sample' | 'pasted';
  source: Source;
  origin: Origin;
}

export interface OpenSource extends SourceEntry {
  table: TableSummary;
  /** What the file was when it was read. */
  stamp: Fingerprint | null;
  joinedStamp: Fingerprint | null;
}

/** Everything that the window may ask to read. It holds the ids; the paths stay here. */
export class Sources extends EventEmitter<{ change: [] }> {
  readonly samples: Source[];
  private readonly entries = new Map<number, SourceEntry>();
  private readonly filesByPath = new Map<string, Source>();
  private openEntry: OpenSource | null = null;
  private nextId = 0;

  constructor(
    private readonly settings: SettingsFile,
    samples: Sample[],
  ) {
    super();
    this.samples = samples.map(({ path, ...about }) => this.add('sample', { path }, about));
  }

  /** The source of the table that is open. */
  get open(): OpenSource | null {
    return this.openEntry;
  }

  requireOpen(): OpenSource {
    if (!this.openEntry) throw new ProblemError('badRequest');
    return this.openEntry;
  }

  get recent(): Source[] {
    return this.settings.current.recentFiles.map((path) => this.addFile(path));
  }

  addFile(path: string): Source {
    const source =
      this.filesByPath.get(path) ??
      this.add('file', { path }, { name: basename(path), detail: dirname(path) });
    this.filesByPath.set(path, source);
    return source;
  }

  /** What the window holds of a table to join: its id, and its name to show. */
  addJoined(path: string): string {
    const { id, name } = this.addFile(path);
    return `${id}/${name}`;
  }

  /** The window's reading options, with the path of the table that they join. */
  withPaths(reading: ReadingOptions): ReadingOptions {
    if (reading.join === undefined) return reading;
    const join = userPath(this.entry(Number(/^\d+(?=\/)/.exec(reading.join)?.[0])));
    if (join === null) throw new ProblemError('badRequest');
    return { ...reading, join };
  }

  /** A source and its options, as the engine takes them. */
  toRead({ source, reading: asked }: Payload<'readTable'>) {
    const [entry, reading] = [this.entry(source), this.withPaths(asked)];
    return { entry: { ...entry, origin: { ...entry.origin, joined: reading.join } }, reading };
  }

  addRecent(path: string): Source {
    this.setRecent([path, ...this.recentWithout(path)]);
    return this.addFile(path);
  }

  addText(text: string, name: string): Source {
    // Pasted text can be large, and only the open one can still be asked for.
    for (const [id, entry] of this.entries) {
      if (entry.kind === 'pasted' && id !== this.openEntry?.source.id) this.entries.delete(id);
    }
    return this.add('pasted', { text }, { name, detail: '' });
  }

  /** The same samples, in another language. They keep their ids. */
  renameSamples(samples: Sample[]): void {
    samples.forEach(({ name, detail, credit }, at) =>
      Object.assign(this.samples[at], { name, detail, credit }),
    );
  }

  entry(id: number): SourceEntry {
    const entry = this.entries.get(id);
    if (!entry) throw new ProblemError('badRequest');
    return entry;
  }

  /** Only a file that gave a table is worth offering again. */
  markOpen(entry: OpenSource): void {
    this.openEntry = entry;
    const path = userPath(entry);
    this.setRecent([...(path ? [path] : []), ...this.recentWithout(path)]);
  }

  markMissing(entry: SourceEntry): void {
    this.setRecent(this.recentWithout(userPath(entry)));
  }

  clearRecent(): void {
    this.setRecent([]);
  }

  private add(kind: SourceEntry['kind'], origin: Origin, about: Omit<Source, 'id'>): Source {
    const source = { id: this.nextId++, ...about };
    this.entries.set(source.id, { kind, source, origin });
    return source;
  }

  private recentWithout(path: string | null): string[] {
    return this.settings.current.recentFiles.filter((recent) => recent !== path);
  }

  private setRecent(paths: string[]): void {
    this.settings.update({ recentFiles: paths.slice(0, MAX_RECENT_FILES) });
    this.emit('change');
  }
}

/** The path of a file of the user's own; null for a sample or pasted text. */
export function userPath({ kind, origin }: SourceEntry): string | null {
  return kind === 'file' && 'path' in origin ? origin.path : null;
}
