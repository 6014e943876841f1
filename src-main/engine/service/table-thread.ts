import { join } from 'node:path';
import { Worker, type MessagePort } from 'node:worker_threads';
import { releaseProxy, wrap, type Endpoint } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import type { Outcome, ProblemCode } from '#shared/messages/problem';
import type { Progress } from '#shared/protocol/parts/replies';
import type { TableService } from './table-service';

export type TableCall = <Method extends keyof TableService>(
  method: Method,
  ...args: Parameters<TableService[Method]>
) => Promise<Outcome<Awaited<ReturnType<TableService[Method]>>>>;

export const endpointOf = (port: Worker | MessagePort): Endpoint => nodeEndpoint(port);

/** A TableService on its own thread. Ending the thread frees all that its table held. */
export class TableThread {
  private readonly worker = new Worker(join(__dirname, 'table-worker.cjs'));
  private readonly remote = wrap(endpointOf(this.worker));
  private readonly waiting = new Set<(outcome: Outcome<never>) => void>();
  private ended: Outcome<never> | undefined;
  /** The worker forgets it when it ends. */
  readonly id = this.worker.threadId;
  readonly exited = new Promise((resolve) => this.worker.once('exit', resolve));

  constructor(onProgress: (progress: Progress) => void) {
    this.worker.setMaxListeners(0);
    this.worker.on('message', ({ progress }: { progress?: Progress }) => {
      if (progress && !this.ended) onProgress(progress);
    });
    this.worker.on('error', () => void this.end('workerStopped'));
    this.worker.on('exit', () => {
      void this.end('workerStopped');
      // Else a finaliser may be due as the app exits, and Node 18 then loops (nodejs/node#47748).
      this.remote[releaseProxy]();
    });
  }

  readonly call: TableCall = (method, ...args) =>
    new Promise((resolve) => {
      if (this.ended) return resolve(this.ended);
      this.waiting.add(resolve);
      void (this.remote as unknown as TableCall)(method, ...args).then((outcome) => {
        this.waiting.delete(resolve);
        resolve(outcome);
      });
    });

  /** Every call that is waiting, or comes later, fails with this problem. */
  async end(code: ProblemCode): Promise<void> {
    this.ended ??= { ok: false, problem: { code, params: {} } };
    for (const resolve of this.waiting) resolve(this.ended);
    this.waiting.clear();
    void this.worker.terminate();
    await this.exited;
  }
}
