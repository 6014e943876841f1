// The app's main thread is blocked during a command, so this one sees how the command's thread ends.
import { writeSync } from 'node:fs';
import { join } from 'node:path';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { say } from '#shared/messages/say';

const status = workerData as Int32Array;
const command = new Worker(join(__dirname, 'app-command.cjs'), {
  argv: process.argv.slice(2),
  // It opens streams of its own, so none are piped from it.
  stdout: true,
  stderr: true,
});

parentPort?.on('message', (signal) => command.postMessage(signal));
command.on('error', (error: NodeJS.ErrnoException) => {
  const isOutOfMemory = error.code === 'ERR_WORKER_OUT_OF_MEMORY';
  const message = isOutOfMemory ? say('problem.workerStopped') : error.message;
  writeSync(2, `${say('cli.error', { message })}\n`);
});
command.on('exit', (code) => {
  Atomics.store(status, 0, code);
  Atomics.notify(status, 0);
});
