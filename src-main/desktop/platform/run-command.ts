import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { Worker } from 'node:worker_threads';

const RUNNING = -1;

/**
 * Runs a `scree` command, and returns its exit status. Electron looks for a display as soon as the
 * main script returns, and releases cannot run as Node. So this thread waits while others work.
 */
export function runCommand(args: string[]): number {
  const status = new Int32Array(new SharedArrayBuffer(4)).fill(RUNNING);
  const watcher = new Worker(join(__dirname, 'app-command-watcher.cjs'), {
    argv: args,
    workerData: status,
  });
  const wait = () => Atomics.wait(status, 0, RUNNING);
  while (Atomics.load(status, 0) === RUNNING) {
    try {
      // Only the main thread hears Ctrl+C, and while it waits, only in this way.
      runInNewContext('wait()', { wait }, { breakOnSigint: true });
    } catch {
      watcher.postMessage('SIGINT');
    }
  }
  return status[0];
}
