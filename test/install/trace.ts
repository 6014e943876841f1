import { readdir, readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';

/** Every way to name a peer, and the start of every program. */
const CALLS = 'connect,sendto,sendmsg,sendmmsg,execve';

/** The command that runs a program under strace, with a log for each thread of each child. */
export const traced = (log: string, ...command: string[]): [string, string[]] => [
  'strace',
  ['-ff', `--trace=${CALLS}`, '--signal=none', '-s', '200', '-o', log, ...command],
];

/** Any internet address, loopback included. A question to a name server has one too. */
const INTERNET = /sa_family=AF_INET/;
/** Local services that look up names for others. A socket that does not exist was asked nothing. */
const RESOLVER =
  /sun_path="[^"]*(nscd|resolve|avahi)(?!.*ENOENT)|org\.freedesktop\.(resolve1|Avahi)/;

export async function readTrace(log: string) {
  const logs = (await readdir(dirname(log))).filter((name) => name.startsWith(basename(log)));
  if (logs.length === 0) throw new Error(`strace wrote no ${log}.`);
  const texts = await Promise.all(logs.map((name) => readFile(join(dirname(log), name), 'utf8')));
  const calls = texts.flatMap((text) => text.split('\n'));
  return { calls, network: calls.filter((call) => INTERNET.test(call) || RESOLVER.test(call)) };
}
