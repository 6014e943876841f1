import { setMaxListeners } from 'node:events';
import type { JobControl } from './blocks/job';
import type { Pool } from './pool';

/** Files that are all put in place together, or not at all. */
export interface FileBatch {
  add(path: string, chunks: Chunks, isDurable: boolean): Promise<void>;
}

export type Chunks = Iterable<Uint8Array> | AsyncIterable<Uint8Array>;

/** What a long job is given. */
export interface Work extends JobControl {
  pool: Pool;
  /** Where the files that the job writes wait for its end. */
  batch?: FileBatch;
  /** The most memory that parsed values may take, where not the usual amount. */
  cacheBytes?: number;
}

/** Every waiting task listens to a job's signal, and past ten Node would print a warning of a leak. */
export function jobController(): AbortController {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  return controller;
}
