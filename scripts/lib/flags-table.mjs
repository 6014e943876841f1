// The manual's table of flags, from what the built command says in its help.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { DIST, ROOT } from './paths.mjs';

export const FLAGS_PAGE = join(ROOT, 'docs', 'command-line.md');
const FIRST_TABLE = /(?:^\|.*\n)+/m;
/** It takes nearly every flag, so the table has its order and its wording. */
const MAIN_COMMAND = 'reduce';

/**
 * The terms under a heading of the help, each with its meaning.
 * @param {string} heading
 * @param {string[]} command
 */
function entriesUnder(heading, ...command) {
  const call = [join(DIST, 'cli.cjs'), ...command, '--help'];
  const help = execFileSync(process.execPath, call, { encoding: 'utf8' });
  const [section] = help.split(`${heading}:\n`)[1].split('\n\n');
  return section.split(/\n(?= {2}\S)/).map((entry) => {
    const [term, ...lines] = entry.trim().split(/\s{2,}/);
    return { term, meaning: lines.join(' ') };
  });
}

/** Those that work on a table. */
const commandNames = () =>
  entriesUnder('Commands')
    .map(({ term }) => term.split(' ')[0])
    .filter((name) => !['help', 'samples'].includes(name));

/** @type {(takers: string[], all: string[]) => string} */
function takersText(takers, all) {
  const others = all.filter((name) => !takers.includes(name));
  if (others.length === 0) return 'all';
  return others.length + 2 < takers.length ? `all but ${others.join(', ')}` : takers.join(', ');
}

/** @param {string} meaning */
const meaningText = (meaning) =>
  meaning.replace(/[|*]/g, '\\$&').replace(/"([^"]+)"|(?<![\w-])(--[\w-]+|<\S+\b)/g, '`$1$2`');

function flagsTable() {
  const commands = commandNames();
  const helps = new Map(commands.map((name) => [name, entriesUnder('Options', name)]));
  const nameOf = (/** @type {{ term: string }} */ { term }) => term.split(' <')[0];
  const rows = new Map();
  for (const flag of [MAIN_COMMAND, ...commands].flatMap((name) => helps.get(name) ?? [])) {
    if (rows.has(nameOf(flag))) continue;
    const takers = commands.filter((name) => helps.get(name)?.map(nameOf).includes(nameOf(flag)));
    const cells = [`\`${flag.term}\``, takersText(takers, commands), meaningText(flag.meaning)];
    rows.set(nameOf(flag), cells);
  }
  const lines = [['Flag', 'Commands', 'Meaning'], ['-', '-', '-'], ...rows.values()];
  return lines.map((cells) => `| ${cells.join(' | ')} |\n`).join('');
}

/** @param {string} page */
export async function withCurrentFlags(page) {
  const options = { ...(await resolveConfig(FLAGS_PAGE)), filepath: FLAGS_PAGE };
  return format(page.replace(FIRST_TABLE, flagsTable), options);
}
