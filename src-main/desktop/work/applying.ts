import { EventEmitter } from 'node:events';
import { ProblemError, valueOf } from '#shared/messages/problem';
import type { ModelSummary, NewRowsRead } from '#shared/protocol/apply';
import type { Payload } from '#shared/protocol/contract';
import type { Job, Progress } from '#shared/protocol/parts/replies';
import type { HeldModel } from '#engine/fit/apply/held-model';
import type { Origin } from '#engine/runtime/table';
import { Engine } from '#engine/service/engine';
import type { SourceEntry } from '#main/desktop/library/sources';

/** The model in use, and the table that it is applied to. The open work has another engine. */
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
  get engine(): Engine {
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
    const read = valueOf(await this.engine.applyModel(held.model, entry.origin, reading));
    if (held !== this.held) throw new ProblemError('superseded');
    this.entry = entry;
    return read;
  }

  /** Whether this is the analysis of the new rows. */
  owns(analysis: number | undefined): boolean {
    return this.started?.holdsTable(analysis) ?? false;
  }

  get modelOrigin(): Origin | undefined {
    return this.held?.origin;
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
