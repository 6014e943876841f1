import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { exactScores, largestDifference, readScores, TOLERANCE } from './agreement.mjs';
import { FOLDER } from './folder.mjs';
import { measure, summarise } from './measure.mjs';
import { OTHER_JOBS, scree } from './programs.mjs';
import { tableFile } from './tables.mjs';

/**
 * @typedef {import('./measure.mjs').Measure} Measure
 * @typedef {import('./programs.mjs').Program} Program
 * @typedef {import('./tables.mjs').Table} Table
 * @typedef {Measure & { name: string, startUp: number, difference: number }} PeerResult
 * @typedef {{ table: Table, bytes: number, ours: Measure, other?: Measure, difference: number, peers: PeerResult[] }} Result
 */

/** @param {Program} program */
const outputOf = ({ name }) => join(FOLDER, `output-${name}.csv`);

/**
 * Runs the programs in turn, so that a slow spell of the machine falls on all alike.
 * @param {Table} table
 * @param {Program[]} peers
 * @param {number} runs
 * @returns {Promise<Result>}
 */
export async function race(table, peers, runs) {
  const input = await tableFile(table);
  const own = [scree, OTHER_JOBS[table.name]].filter((program) => program !== undefined);
  const entrants = [...own, ...peers].map((program) => ({
    program,
    jobs: /** @type {Measure[]} */ ([]),
    startUps: /** @type {Measure[]} */ ([]),
  }));
  for (let round = 1; round <= runs; round++) {
    console.error(`${table.name}: run ${round} of ${runs}`);
    for (const { program, jobs, startUps } of entrants) {
      rmSync(outputOf(program), { force: true });
      if (program.startUp) startUps.push(measure(program.startUp, program.env));
      jobs.push(measure(program.job(input, outputOf(program)), program.env));
    }
  }

  const theirs = entrants.slice(own.length);
  const [ours, other] = entrants.slice(0, own.length).map(({ jobs }) => summarise(jobs));
  const exact = peers.length > 0 ? await exactScores(input) : null;
  /** @param {Program} program */
  const differenceOf = async (program) =>
    exact ? largestDifference(exact, await readScores(outputOf(program))) : 0;
  const difference = await differenceOf(scree);
  const results = [];
  for (const { program, jobs, startUps } of theirs) {
    results.push({
      name: program.name,
      ...summarise(jobs),
      startUp: summarise(startUps).seconds,
      difference: await differenceOf(program),
    });
  }
  for (const { program } of entrants) rmSync(outputOf(program), { force: true });
  return { table, bytes: statSync(input).size, ours, other, difference, peers: results };
}

/** @param {Result} result */
export const agrees = ({ difference }) => difference <= TOLERANCE;
