import { arch, availableParallelism, cpus, totalmem, type } from 'node:os';
import { K, OTHER_JOBS } from './programs.mjs';
import { HUGE, TALL } from './tables.mjs';

/** @typedef {import('./race.mjs').Result} Result */

/** @param {number} value */
const whole = (value) => Math.round(value).toLocaleString('en');
/** @param {number} bytes */
const megabytes = (bytes) => (Number.isNaN(bytes) ? 'not measured' : `${whole(bytes / 1e6)} MB`);
/** @param {number} seconds */
const time = (seconds) => `${seconds.toFixed(2)} s`;
/** @param {number} value */
const ratio = (value) => `${value.toFixed(2)}×`;
/** @param {import('./measure.mjs').Measure} measure */
const cost = ({ seconds, peakBytes }) => `${time(seconds)}, ${megabytes(peakBytes)}`;
/** @param {Result} result */
const title = ({ table, bytes }) =>
  `${table.name}: ${whole(table.rows)} × ${whole(table.columns)}, ${megabytes(bytes)}`;

/** @param {Record<string, string>[]} rows Each by column heading. */
function markdown(rows) {
  if (rows.length === 0) return '';
  const headings = [...new Set(rows.flatMap(Object.keys))];
  const cellsOf = (/** @type {Record<string, string>} */ row) =>
    headings.map((heading) => row[heading] ?? '');
  return [headings, headings.map(() => '---'), ...rows.map(cellsOf)]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}

/** @param {Result} result */
function overview(result) {
  const { ours, peers } = result;
  const fastest = Math.min(...peers.map(({ seconds }) => seconds));
  return {
    Table: title(result),
    Scree: cost(ours),
    ...Object.fromEntries(peers.map((peer) => [peer.name, cost(peer)])),
    ...(peers.length > 0 && { 'Against the faster peer': ratio(ours.seconds / fastest) }),
  };
}

/** @param {Result} result */
function byPeer({ table, ours, difference, peers }) {
  return peers.map((peer) => ({
    Table: table.name,
    Peer: peer.name,
    'Its start-up': time(peer.startUp),
    'Scree ÷ peer': ratio(ours.seconds / peer.seconds),
    'Without its start-up':
      peer.seconds > peer.startUp
        ? ratio(ours.seconds / (peer.seconds - peer.startUp))
        : 'lost in noise',
    'Error of Scree': difference.toExponential(0),
    'Error of the peer': peer.difference.toExponential(0),
  }));
}

/** @param {Result} result */
function otherJob(result) {
  const { table, ours, other } = result;
  if (!other) return [];
  return {
    Table: title(result),
    'Other job': OTHER_JOBS[table.name]?.name ?? '',
    Scree: cost(other),
    'Against the usual job': ratio(other.seconds / ours.seconds),
  };
}

/** @param {Result[]} results */
function growth(results) {
  const [tall, huge] = [TALL, HUGE].map((wanted) => results.find(({ table }) => table === wanted));
  if (!tall || !huge) return [];
  return [
    {
      Table: title(huge),
      Scree: cost(huge.ours),
      'Against the tall table': ratio(huge.ours.seconds / tall.ours.seconds),
    },
  ];
}

/**
 * @param {Result[]} results
 * @param {import('./programs.mjs').Program[]} programs
 * @param {number} runs
 */
export function report(results, programs, runs) {
  const memory = `${whole(totalmem() / 2 ** 30)} GiB`;
  return [
    `A table in, standardise, ${K} components, a CSV out, timed as a whole process: ` +
      `the median time and the highest peak memory of ${runs} run${runs > 1 ? 's' : ''}.`,
    markdown(results.filter(({ table }) => table !== HUGE).map(overview)),
    markdown(results.flatMap(byPeer)),
    markdown(results.flatMap(otherJob)),
    markdown(growth(results)),
    "Scree's time always includes its own start-up. An error is the largest difference of a score from " +
      "that of an exact SVD, up to sign, relative to its component's largest. scikit-learn keeps its " +
      'default solver, which is randomised on large tables.',
    [
      `- Hardware: ${cpus()[0].model}, ${availableParallelism()} cores, ${memory}, ${type()} ${arch()}`,
      ...programs.map(({ name, versions }) => `- ${name}: ${versions}`),
    ].join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}
