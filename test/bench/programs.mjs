import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { installFromConda } from '../../scripts/lib/conda.mjs';
import { DIST, ROOT } from '../../scripts/lib/paths.mjs';
import { succeeds } from '../../scripts/lib/run.mjs';
import { installSystemPackages } from '../../scripts/lib/system-packages.mjs';
import { FOLDER } from './folder.mjs';

/**
 * @typedef {import('../../scripts/lib/run.mjs').Command} Command
 * @typedef {object} Program
 * @property {string} name
 * @property {string} versions
 * @property {(input: string, output: string) => Command} job
 * @property {Command} [startUp] Loads a peer's libraries and does nothing.
 * @property {NodeJS.ProcessEnv} [env]
 */

export const K = 10;
/** @type {Command} */
const SCREE = [process.execPath, join(DIST, 'cli.cjs')];
const PEER_SCRIPTS = join(ROOT, 'test/bench/peers');

/** @param {Command} command */
const printedBy = ([program, ...args]) => execFileSync(program, args, { encoding: 'utf8' }).trim();

/**
 * @param {string} interpreter
 * @param {string} script
 * @returns {Pick<Program, 'job' | 'startUp'>}
 */
function peerCommands(interpreter, script) {
  /** @type {Command} */
  const startUp = [interpreter, join(PEER_SCRIPTS, script)];
  return { startUp, job: (input, output) => [...startUp, input, output, String(K)] };
}

/** @type {Program} */
export const scree = {
  name: 'Scree',
  versions: `Node ${process.versions.node}`,
  job: (input, output) => [...SCREE, 'reduce', input, '-k', String(K), '-o', output],
};

/** @type {(name: string, job: Program['job']) => Program} */
const otherJob = (name, job) => ({ ...scree, name, job });

/** @type {Partial<Record<string, Program>>} By table, a further job that is timed on it. */
export const OTHER_JOBS = {
  tall: otherJob('SNV and a derivative', (input, output) => [
    ...scree.job(input, output),
    ...['--step', 'snv', '--step', 'savgol:11,2,1'],
  ]),
  pixels: otherJob('report', (input, output) => [...SCREE, 'report', input, '-o', output]),
  embeddings: otherJob('compare', (input) => [...SCREE, 'compare', input]),
};

function installPython() {
  const prefix = join(FOLDER, 'python');
  const own = join(prefix, process.platform === 'win32' ? 'python.exe' : 'bin/python');
  const ready = [own, 'python3', 'python'].find((python) =>
    succeeds([python, '-c', 'import polars, sklearn, fastexcel, xlsxwriter']),
  );
  if (ready) return ready;
  const libraries = ['polars', 'scikit-learn', 'fastexcel', 'xlsxwriter'];
  installFromConda('The Python peer', prefix, ['python', ...libraries], {
    otherwise:
      `Or run "pip install ${libraries.join(' ')}" in the Python on PATH.\n` +
      'To go without it: npm run bench -- --peers r',
  });
  return own;
}

/** @type {(script: string, ...words: string[]) => Command} */
export const inPython = (script, ...words) => [
  installPython(),
  join(PEER_SCRIPTS, script),
  ...words,
];

/** @returns {Program} */
function python() {
  const interpreter = installPython();
  const versions =
    'import platform, polars, sklearn; print(f"Python {platform.python_version()}, ' +
    'polars {polars.__version__}, scikit-learn {sklearn.__version__}")';
  return {
    name: 'Python',
    versions: printedBy([interpreter, '-c', versions]),
    ...peerCommands(interpreter, 'reduce.py'),
    // Some machines pin OpenBLAS to an old kernel for the sake of old builds, which slows numpy's.
    env: { ...process.env, OPENBLAS_CORETYPE: undefined, OPENBLAS_L2_SIZE: undefined },
  };
}

/** @returns {Program} */
function r() {
  // Debian's R comes with the reference BLAS, which would make it needlessly slow.
  const ready = 'library(data.table); stopifnot(!grepl("/blas/libblas", extSoftVersion()["BLAS"]))';
  if (!succeeds(['Rscript', '-e', ready])) {
    installSystemPackages('The R peer', ['r-base-core', 'r-cran-data.table', 'libopenblas0']);
  }
  const versions =
    'cat(sprintf("R %s, data.table %s, BLAS from %s", getRversion(), ' +
    'packageVersion("data.table"), basename(dirname(extSoftVersion()["BLAS"]))))';
  return {
    name: 'R',
    versions: printedBy(['Rscript', '-e', versions]),
    ...peerCommands('Rscript', 'reduce.R'),
  };
}

/**
 * Each installs its peer where it is absent.
 * @type {Record<string, () => Program>}
 */
export const PEERS = { python, r };
