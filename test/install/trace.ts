import { readFile } from 'node:fs/promises';

/** Every way to name a peer, and the start of every program. */
const CALLS = 'connect,sendto,sendmsg,sendmmsg,execve';

/** The command that runs a program under strace, with all its threads and children. */
export const traced = (log: string, ...command: string[]): [string, string[]] => [
  'strace',
  ['--follow-forks', `--trace=${CALLS}`, '--signal=none', '-s', '200', '-o', log, ...command],
];

/** Any internet address, loopback included. A question to a name server has one too. */
const INTERNET = /sa_family=AF_INET/;
/** Local services that look up names for others. A socket that does not exist was asked nothing. */
const RESOLVER =
  /sun_path="[^"]*(nscd|resolve|avahi)(?!.*ENOENT)|org\.freedesktop\.(resolve1|Avahi)/;

export async function readTrace(log: string) {
  const calls = (await readFile(log, 'utf8')).split('\n');
  return { calls, network: calls.filter((call) => INTERNET.test(call) || RESOLVER.test(call)) };
}
