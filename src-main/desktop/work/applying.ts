import { EventEmitter } from 'node:events';
import { basename } from 'node:path';
import { ProblemError, valueOf } from '#shared/messages/problem';
import type { ModelSummary, NewRowsRead } from '#shared/protocol/apply';
import type { Payload } from '#shared/protocol/contract';
import type { Job, Progress } from '#shared/protocol/parts/replies';
import type { HeldModel } from '#engine/fit/apply/held-model';
import { refuseOverwritingInput } from '#engine/io/write/write-atomically';
import { Engine, type Origin } from '#engine/service/engine';
import type { SourceEntry } from '#main/desktop/library/sources';
import type { Handlers } from '#main/desktop/requests/ipc';
import type { Services } from '#main/desktop/requests/services';

/** The model in use, and the table that it is applied to. The open work is in another session. */
export class Applying extends EventEmitter<{ change: [] }> {
  /** `origin` is the model's file, or the table that it was taken from. */
  private held: { model: HeldModel; origin: Origin } | null = null;
  private entry: SourceEntry | null = null;
  private started: Engine | undefined;

  constructor(private readonly onProgress: (progress: Progress) => void) {
    super();
  }

  get hasModel(): boolean {
    return this.held !== null;
  }

  /** The source of the new rows. */
  get input(): SourceEntry | null {
    return this.entry;
  }

  /** Started at first use, since most work never needs its threads. */
  get session(): Engine {
    return (this.started ??= new Engine((progress) =>
      this.onProgress(progress.job === 'export' ? progress : { ...progress, job: 'apply' }),
    ));
  }

  hold(model: HeldModel, origin: Origin): ModelSummary {
    this.release();
    this.held = { model, origin };
    this.emit('change');
    return model.summary;
  }

  async read(entry: SourceEntry, reading: Payload<'applyModel'>['reading']): Promise<NewRowsRead> {
    const { held } = this;
    if (!held) throw new ProblemError('superseded');
    const read = valueOf(await this.session.applyModel(held.model, entry.origin, reading));
    if (held !== this.held) throw new ProblemError('superseded');
    this.entry = entry;
    return read;
  }

  async export(request: Payload<'exportApplied'>, path: string) {
    if (this.held) await refuseOverwritingInput(this.held.origin, path);
    return valueOf(await this.session.exportApplied(request, path));
  }

  cancel(job: Job): void {
    if (job === 'apply') this.started?.cancel('read');
    if (job === 'apply' || job === 'export') this.started?.cancel(job);
  }

  release(): void {
    if (!this.held) return;
    this.held = this.entry = null;
    this.started?.closeTable();
    this.emit('change');
  }

  async close(): Promise<void> {
    await this.started?.close();
  }
}

export const applyingHandlers = ({ engine, applying, sources, dialogs }: Services) =>
  ({
    async chooseNewRows() {
      const path = await dialogs.chooseTable(false);
      return path === null ? null : sources.addFile(path);
    },
    async takeModel(payload) {
      const { origin } = sources.requireOpen();
      return applying.hold(valueOf(await engine.takeModel(payload)), origin);
    },
    applyModel: ({ source, reading }) => applying.read(sources.entry(source), reading),
    judgeApplied: (payload) => applying.session.judgeApplied(payload).then(valueOf),
    appliedPage: (payload) => applying.session.appliedPage(payload).then(valueOf),
    async exportApplied(payload) {
      if (!applying.input) throw new ProblemError('badRequest');
      const path = await dialogs.chooseTarget(applying.input, 'csv', `-${payload.kind}`, [
        'xlsx',
        'parquet',
      ]);
      if (path === null) return null;
      if (sources.open) await refuseOverwritingInput(sources.open.origin, path);
      return { ...(await applying.export(payload, path)), fileName: basename(path) };
    },
    releaseModel: () => void applying.release(),
  }) satisfies Partial<Handlers>;
