import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Pool as WorkerPool } from 'workerpool';
import { ProblemError, valueOf, type Outcome } from '#shared/messages/problem';
import { clamp } from '#shared/numeric/clamp';
import { giveWay } from './blocks/job';
import { runTask, type TaskInput, type TaskName, type TaskResult } from './tasks/tasks';

/** More threads than this wait for the disk, and each costs memory. */
const MOST_THREADS = 8;
/** An abandoned task may finish within this time; after it, its thread is replaced. */
const GRACE_MS = 150;

export interface TaskOptions {
  /** Small jobs are done before a thread would have started, so they run on the caller's. */
  threaded: boolean;
  signal: AbortSignal;
}

export class Pool {
  private workers: Promise<WorkerPool> | undefined;

  /** The threads of a background pool leave the cores to all others, where the system allows. */
  constructor(
    private readonly threads = Math.min(availableParallelism(), MOST_THREADS),
    private readonly isBackground = false,
  ) {}

  /** For slow work that nobody waits for. Its tasks may be long, so they must not hold a usual thread. */
  static background(): Pool {
    return new Pool(clamp(availableParallelism() >> 1, 2, MOST_THREADS / 2), true);
  }

  start(): Promise<WorkerPool> {
    return (this.workers ??= import('workerpool').then(({ pool }) =>
      pool(join(__dirname, 'block-worker.cjs'), {
        workerType: 'thread',
        // Several start side by side. A lone one that was ended is not replaced until it is needed.
        minWorkers: this.threads > 1 ? this.threads : 0,
        maxWorkers: this.threads,
        workerThreadOpts: { workerData: { isBackground: this.isBackground } },
        workerTerminateTimeout: GRACE_MS,
      }),
    ));
  }

  async run<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    { threaded, signal }: TaskOptions,
  ): Promise<TaskResult<Name>> {
    if (!threaded) {
      await giveWay(signal);
      return runTask(name, input);
    }
    const workers = await this.start();
    signal.throwIfAborted();
    const task = workers.exec('run', [name, input]);
    return valueOf(
      await new Promise<Outcome<TaskResult<Name>>>((resolve, reject) => {
        const abandon = () => {
          setTimeout(() => void task.cancel(), GRACE_MS).unref();
          reject(signal.reason as Error);
        };
        signal.addEventListener('abort', abandon, { once: true });
        task
          .then(resolve, () => reject(new ProblemError('workerStopped')))
          .then(() => signal.removeEventListener('abort', abandon));
      }),
    );
  }

  /**
   * Results in the order of the inputs, whichever thread ends first: so no result depends on the
   * count of threads. Inputs are drawn only a little ahead, which bounds memory.
   */
  async *map<Name extends TaskName, Input extends TaskInput<Name>>(
    name: Name,
    inputs: Iterable<Input>,
    options: TaskOptions,
  ): AsyncGenerator<readonly [Awaited<TaskResult<Name>>, Input]> {
    const ahead = options.threaded ? 4 * this.threads : 1;
    const running: Promise<readonly [Awaited<TaskResult<Name>>, Input]>[] = [];
    for (const input of inputs) {
      const task = this.run(name, input, options).then(
        (result) => [result as Awaited<TaskResult<Name>>, input] as const,
      );
      // A failure is reported in its turn, or not at all if an earlier one ends the pass.
      task.catch(() => {});
      running.push(task);
      if (running.length >= ahead) yield await running.splice(0, 1)[0];
    }
    for (const task of running) yield await task;
  }
}
