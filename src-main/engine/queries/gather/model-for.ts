import { keepRotation, keptRotation, loadingsToRotate, type Basis } from '#shared/decompose/basis';
import type { Model } from '#shared/decompose/model';
import type { Analysis } from '#engine/fit/analyse';
import type { Work } from '#engine/runtime/work';

/** With k²·p under this, a rotation is done before a thread would have started. */
const THREADED_STEPS = 50_000;

interface Run {
  done: Promise<unknown>;
  controller: AbortController;
  waiting: number;
}

const runsOf = new WeakMap<Model, Map<number, Run>>();

/**
 * Rotates on another thread, so that `loadingsOf` and `scoreProjection` then answer at once. All
 * who ask for the same rotation share one run, which ends when the last of them is cancelled.
 */
export async function prepareRotation(
  { model }: Analysis,
  { k, rotation }: Partial<Basis>,
  { pool, signal }: Work,
): Promise<void> {
  if (rotation !== 'varimax' || k === undefined || keptRotation(model, k)) return;
  signal.throwIfAborted();
  const runs = runsOf.get(model) ?? new Map<number, Run>();
  const run = runs.get(k) ?? start(model, k, pool);
  runsOf.set(model, runs.set(k, run));

  run.waiting++;
  try {
    await new Promise((resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason as Error), { once: true });
      run.done.then(resolve, reject);
    });
  } finally {
    if (--run.waiting === 0) {
      runs.delete(k);
      run.controller.abort(signal.reason);
    }
  }
}

function start(model: Model, k: number, pool: Work['pool']): Run {
  const loadings = loadingsToRotate(model, k);
  const controller = new AbortController();
  const options = {
    threaded: k * loadings.values.length > THREADED_STEPS,
    signal: controller.signal,
  };
  const done = pool
    .run('varimax', { loadings }, options)
    .then((rotated) => keepRotation(model, rotated));
  return { done, controller, waiting: 0 };
}
