import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Progress } from '#shared/protocol/parts/replies';

/** A way for a long job to be stopped, and someone to tell how far it has come. */
export interface JobControl {
  /** Its reason is the ProblemError that the job ends with. */
  signal: AbortSignal;
  report(stage: Progress['stage'], share: number | null): void;
}

/** Lets the thread hear its messages, one of which may call the job off. */
export async function giveWay(signal: AbortSignal): Promise<void> {
  await nextTurn();
  signal.throwIfAborted();
}
