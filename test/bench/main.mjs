// Prints its report on standard output, and its progress on standard error.
import { mkdirSync } from 'node:fs';
import { InvalidArgumentError, Option, program } from 'commander';
import { fail } from '../../scripts/lib/run.mjs';
import { FOLDER } from './folder.mjs';
import { PEERS, scree } from './programs.mjs';
import { agrees, race } from './race.mjs';
import { report } from './report.mjs';
import { HUGE, TABLES, TALL } from './tables.mjs';

/** @param {string} text */
function runCount(text) {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1.');
  return Number(text);
}

const tableNames = TABLES.map(({ name }) => name);
const peerNames = Object.keys(PEERS);

/** @type {{ tables: string[], peers: string[], runs: number }} */
const options = program
  .name('npm run bench --')
  .addOption(
    new Option('--tables <names...>', 'huge is ten times tall (3.9 GB), for Scree alone')
      .choices([...tableNames, HUGE.name])
      .default(tableNames),
  )
  .addOption(new Option('--peers <names...>').choices([...peerNames, 'none']).default(peerNames))
  .option('--runs <count>', 'runs of each program on each table', runCount, 5)
  .parse()
  .opts();

mkdirSync(FOLDER, { recursive: true });
const peers = peerNames.filter((name) => options.peers.includes(name)).map((name) => PEERS[name]());
// The huge table's time is given against the tall one's.
const wanted = options.tables.includes(HUGE.name) ? [...options.tables, TALL.name] : options.tables;

const results = [];
for (const table of [...TABLES, HUGE].filter(({ name }) => wanted.includes(name))) {
  const rivals = peers.filter(
    ({ name }) => table !== HUGE && (!table.extension || name === 'Python'),
  );
  results.push(await race(table, rivals, options.runs));
}
console.log(report(results, [scree, ...peers], options.runs));
if (!results.every(agrees)) fail('\nThe scores are not those of an exact SVD.');
