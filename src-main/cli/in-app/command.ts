// Gives a thread of the app what the command line expects of a process, and then starts it.
import { createWriteStream, fstatSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Socket } from 'node:net';
import { constants } from 'node:os';
import type { Writable } from 'node:stream';
import { isatty, WriteStream } from 'node:tty';
import { parentPort } from 'node:worker_threads';

function streamTo(fd: number): Writable {
  if (isatty(fd)) return new WriteStream(fd);
  const stats = fstatSync(fd);
  return stats.isFIFO() || stats.isSocket()
    ? new Socket({ fd, readable: false })
    : createWriteStream('', { fd });
}

/** Which streams the launcher on Windows passes on to a console: "stderr", "both" or none. */
const shown = process.env.SCREE_CONSOLE;
const stdout = streamTo(1);
// In two pipes, notes and results could overtake each other.
const stderr = shown === 'both' ? stdout : streamTo(2);
if (shown) Object.assign(stderr, { isTTY: true });

// A thread's own streams pass through the main thread, which is blocked.
Object.defineProperties(process, { stdout: { value: stdout }, stderr: { value: stderr } });
parentPort
  ?.on('message', (signal: NodeJS.Signals) => {
    if (!process.emit(signal)) process.exit(128 + constants.signals[signal]);
  })
  .unref();

// A command that stops without giving a status has not done its work.
process.exitCode = 1;
createRequire(__filename)('./cli.cjs');
