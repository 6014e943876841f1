import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail } from '../../scripts/lib/run.mjs';
import { installSystemPackages } from '../../scripts/lib/system-packages.mjs';
import { FOLDER } from './folder.mjs';

/** @typedef {{ seconds: number, peakBytes: number }} Measure Peak memory is NaN off Linux. */

const GNU_TIME = '/usr/bin/time';
const PEAK_FILE = join(FOLDER, 'peak-memory');
const canMeasureMemory = process.platform === 'linux';

/**
 * Times a whole process.
 * @param {import('../../scripts/lib/run.mjs').Command} command
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {Measure}
 */
export function measure(command, env) {
  if (canMeasureMemory && !existsSync(GNU_TIME))
    installSystemPackages('Measuring memory', ['time']);
  const [program, ...args] = canMeasureMemory
    ? [GNU_TIME, '--format=%M', `--output=${PEAK_FILE}`, ...command]
    : command;
  const start = performance.now();
  const { status, stderr } = spawnSync(program, args, { env, encoding: 'utf8' });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) fail(`${command.join(' ')} failed:\n${stderr}`);
  return {
    seconds,
    peakBytes: canMeasureMemory ? 1024 * Number(readFileSync(PEAK_FILE, 'utf8')) : NaN,
  };
}

/**
 * The median time and the highest peak.
 * @param {Measure[]} runs
 * @returns {Measure}
 */
export function summarise(runs) {
  const times = runs.map(({ seconds }) => seconds).sort((a, b) => a - b);
  return {
    seconds: (times[(times.length - 1) >> 1] + times[times.length >> 1]) / 2,
    peakBytes: Math.max(...runs.map(({ peakBytes }) => peakBytes)),
  };
}
