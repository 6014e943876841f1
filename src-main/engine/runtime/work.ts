import { setMaxListeners } from 'node:events';
import type { Progress } from '#shared/protocol/parts/replies';
import type { Batch } from '#engine/io/write/write-atomically';
import type { Pool } from './pool';

/** What a long job is given: threads to run on, a way to be stopped, and someone to tell. */
export interface Work {
  pool: Pool;
  /** Its reason is the ProblemError that the job ends with. */
  signal: AbortSignal;
  report(stage: Progress['stage'], share: number | null): void;
  /** Where the files that the job writes wait for its end. */
  batch?: Batch;
  /** The most memory that parsed values may take, where not the usual amount. */
  cacheBytes?: number;
}

/** Every waiting task listens to a job's signal, and past ten Node would print a warning of a leak. */
export function jobController(): AbortController {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  return controller;
}
