import { dirname } from 'node:path';
import type { Outcome } from '#shared/messages/problem';
import type { NewRowsRead } from '#shared/protocol/apply';
import type { Payload, Replies } from '#shared/protocol/contract';
import type { Job, Progress, TableRead } from '#shared/protocol/parts/replies';
import type { QuestionName } from '#shared/protocol/questions/questions';
import type { ReadingOptions } from '#shared/table/settings';
import type { HeldModel } from '#engine/fit/apply/held-model';
import { removeLeftovers } from '#engine/io/write/scratch-files';
import type { Origin } from '#engine/runtime/table';
import { TableThread, type TableCall } from './table-thread';
import type { WriterName, WriterRequests, Written } from './writers';

/** Ids are never reused, by any engine, so an id also tells which engine a request is for. */
let lastId = 0;

const superseded = () =>
  Promise.resolve({ ok: false, problem: { code: 'superseded', params: {} } } as const);

/** The main process's handle on the engine. It only passes messages: threads do all the work. */
export class Engine {
  /** Started ahead of time, so that opening a file does not wait for it. */
  private spare: TableThread | undefined;
  private reading: TableThread | undefined;
  private open: { id: number; thread: TableThread } | undefined;
  private exporting:
    { thread: TableThread; done: Promise<unknown>; isCancelled?: true } | undefined;
  private readonly threads = new Set<TableThread>();
  private isClosed = false;

  /** `onLost` hears of an open table whose thread has died. */
  constructor(
    private readonly onProgress: (progress: Progress) => void,
    private readonly onLost?: (table: number) => void,
  ) {
    this.spare = this.startThread();
  }

  readTable(origin: Origin, options: ReadingOptions): Promise<Outcome<TableRead>> {
    return this.read((call, id) => call('readTable', id, origin, options));
  }

  applyModel(
    model: HeldModel,
    origin: Origin,
    options: ReadingOptions,
  ): Promise<Outcome<NewRowsRead>> {
    return this.read((call, id) => call('applyModel', id, origin, options, model));
  }

  /** The open table is replaced only when the reply holds a new one. */
  private async read<Read extends object>(
    ask: (call: TableCall, id: number) => Promise<Outcome<Read>>,
  ): Promise<Outcome<Read>> {
    void this.reading?.end('superseded');
    const thread = (this.reading = this.spare ?? this.startThread());
    this.spare = undefined;
    const id = ++lastId;
    const outcome = await ask(thread.call, id);
    if (this.reading !== thread) return outcome.ok ? superseded() : outcome;

    this.reading = undefined;
    const isRead = outcome.ok && 'table' in outcome.value;
    void this.retire(isRead ? this.open?.thread : thread);
    if (isRead) this.open = { id, thread };
    if (!this.isClosed) this.spare = this.startThread();
    return outcome;
  }

  analyse(request: Payload<'analyse'>) {
    return this.onTable(request.table)('analyse', ++lastId, request);
  }

  answer<Name extends QuestionName>(name: Name, question: Payload<Name>) {
    return this.onTable()('answer', name, question) as Promise<Outcome<Replies[Name]>>;
  }

  write<Name extends WriterName>(name: Name, request: WriterRequests[Name], path: string) {
    const done = this.onTable()('write', name, request, path) as Promise<Outcome<Written[Name]>>;
    return this.asExport(done, path);
  }

  /** On a thread of its own, since no table need be open. */
  readModel(path: string) {
    const thread = this.startThread();
    return thread.call('readModel', path).finally(() => void thread.end('superseded'));
  }

  takeModel(request: Payload<'takeModel'>) {
    return this.asExport(this.onTable()('takeModel', request));
  }

  /** The analysis of a table that a model is applied to has the table's id. */
  holdsTable(id: number | undefined): boolean {
    return id !== undefined && this.open?.id === id;
  }

  /** For the steps of an export that follow the engine's own. */
  get isExportCancelled(): boolean {
    return this.exporting?.isCancelled ?? false;
  }

  cancel(job: Job): void {
    if (job === 'export' && this.exporting) this.exporting.isCancelled = true;
    if (job === 'read') void this.reading?.end('cancelled');
    else
      void (job === 'export' ? this.exporting : this.open)?.thread.call('stop', job, 'cancelled');
  }

  closeTable(): void {
    this.cancel('read');
    void this.retire(this.open?.thread);
    this.open = undefined;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.cancel('export');
    await this.exporting?.done;
    await Promise.all([...this.threads].map((thread) => thread.end('cancelled')));
  }

  private startThread(): TableThread {
    const thread = new TableThread(this.onProgress);
    this.threads.add(thread);
    void thread.exited.then(() => {
      this.threads.delete(thread);
      if (this.spare === thread) this.spare = undefined;
      if (this.open?.thread === thread && !this.isClosed) this.onLost?.(this.open.id);
    });
    return thread;
  }

  private asExport<Value>(
    written: Promise<Outcome<Value>>,
    path?: string,
  ): Promise<Outcome<Value>> {
    if (!this.open) return written;
    const { thread } = this.open;
    const done = written.then(async (outcome) => {
      if (path && !outcome.ok && outcome.problem.code === 'workerStopped')
        await removeLeftovers(dirname(path), thread.id);
      return outcome;
    });
    this.exporting = { thread, done };
    return done;
  }

  /** An export goes on to its end, even when another file has been opened meanwhile. */
  private async retire(thread: TableThread | undefined): Promise<void> {
    if (this.exporting?.thread === thread) await this.exporting?.done;
    await thread?.end('superseded');
  }

  /** A request about a table or an analysis that is gone finds nothing. */
  onTable(id = this.open?.id): TableCall {
    return this.open && this.open.id === id ? this.open.thread.call : superseded;
  }
}
