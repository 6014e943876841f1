// Reads the README and the manual: their links, their anchors and their examples.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support';

export const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs')).flatMap((name) =>
    name.endsWith('.md') ? `docs/${name}` : [],
  ),
];

export const textOf = (page) => readFileSync(join(ROOT, page), 'utf8');

const BLOCK = /^ *```(\w*)\n([^]*?)^ *```$/gm;

/** Each block of code with the prose above it. The last has prose alone. */
export function partsOf(page) {
  const pieces = textOf(page).split(BLOCK);
  return Array.from({ length: Math.ceil(pieces.length / 3) }, (_, at) => {
    const [prose, language, code] = pieces.slice(3 * at);
    return { prose, language, code };
  });
}

export const proseOf = (page) => partsOf(page).reduce((all, { prose }) => all + prose, '');

export const spansIn = (prose) =>
  [...prose.matchAll(/`([^`]+)`/g)].map(([, span]) => span.replace(/\s+/g, ' '));

export const linksOf = (page) => proseOf(page).match(/(?<=\]\()[^)]+/g) ?? [];

/** As GitHub makes them from the headings. */
export const anchorsOf = (page) =>
  proseOf(page)
    .match(/(?<=^#+ ).+/gm)
    .map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, '')
        .replaceAll(' ', '-'),
    );

const PROGRAM = /^(?:scree|node dist\/cli\.cjs) /;
const PLACEHOLDER = /\b(?:FILE|FOLDER|COMMAND)\b/;

/** The arguments of each call that is whole. A bare `scree compare` only names a command. */
export function callsIn(lines) {
  return lines
    .filter((line) => PROGRAM.test(line) && !PLACEHOLDER.test(line))
    .map((line) => wordsOf(line.replace(PROGRAM, '')))
    .filter((words) => words.length > 1);
}

export const linesOf = (script) =>
  script
    .replaceAll('\\\n', ' ')
    .split('\n')
    .map((line) => line.replace(/\s#.*/, '').trim());

/** As a shell splits them. What a shell would act on must stand in quotes. */
function wordsOf(line) {
  const QUOTED = /"([^"]*)"|'([^']*)'/g;
  if (/[<>|&;()*?$"']/.test(line.replace(QUOTED, ''))) throw new Error(`Needs quotes: ${line}`);
  return line.match(/(?:"[^"]*"|'[^']*'|\S)+/g).map((word) => word.replace(QUOTED, '$1$2'));
}
