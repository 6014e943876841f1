import { say } from '#shared/messages/say';
import type { Note } from '#shared/table/note';
import { fileProblem } from '#engine/runtime/blocks/file-problem';
import type { Work } from '#engine/runtime/work';

const QUIET_START_MS = 300;
const REDRAW_MS = 100;

/** A cell may hold escape codes, which a terminal would obey. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\n]/gu, ' ');

/** What a command does with the files and the flags that were typed. */
export type Action<Flags> = (files: string[], flags: Flags, terminal: Terminal) => Promise<void>;

/** Results go to standard output; notes, errors and progress to standard error. */
export class Terminal {
  /** False once a reader such as `head` has all that it wants, which is no failure. */
  hasReader = true;
  /** The notes told so far, which the JSON repeats. */
  readonly notes: Note[] = [];
  private nextProgressAt = Date.now() + QUIET_START_MS;
  /** Blanks erase it, since a console on Windows may not know the escape code. */
  private progressWidth = 0;

  constructor() {
    // Each write hears of its own failure.
    for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  }

  write(chunk: string | Uint8Array): Promise<void> {
    this.clearProgress();
    return new Promise((resolve, reject) => {
      process.stdout.write(chunk, (error?: NodeJS.ErrnoException | null) => {
        if (error?.code === 'EPIPE') this.hasReader = false;
        if (error && this.hasReader) reject(fileProblem(error, 'write', '-'));
        else resolve();
      });
    });
  }

  tell(line: string): void {
    this.clearProgress();
    process.stderr.write(`${printable(line)}\n`);
  }

  readonly report: Work['report'] = (stage, share) => {
    if (!process.stderr.isTTY || Date.now() < this.nextProgressAt) return;
    this.nextProgressAt = Date.now() + REDRAW_MS;
    const percent = share === null ? '' : ` ${Math.floor(share * 100)}%`;
    const line = `${say(`stage.${stage}`)}…${percent}`;
    process.stderr.write(`\r${line.padEnd(this.progressWidth)}`);
    // The ellipsis takes two places in a Chinese console.
    this.progressWidth = line.length + 1;
  };

  async flush(): Promise<void> {
    this.clearProgress();
    for (const stream of [process.stdout, process.stderr])
      await new Promise((resolve) => stream.write('', resolve));
  }

  private clearProgress(): void {
    if (this.progressWidth > 0) process.stderr.write(`\r${' '.repeat(this.progressWidth)}\r`);
    this.progressWidth = 0;
  }
}
