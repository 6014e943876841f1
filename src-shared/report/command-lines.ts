// A line that the page wraps is copied from a PDF as two commands, so the shell's own breaks are used.
import type { Shell } from '#shared/protocol/command-text';

/** With the mark that continues it, a line of this many letters fits the page. */
const LINE = 88;

const SYNTAX = {
  posix: {
    word: /(?:'[^']*'|\\.|[^ ])+/g,
    letter: /'\\.'|./gu,
    goesOn: ' \\\n',
    joined: (pieces: string[]) => pieces.join('\\\n'),
  },
  powershell: {
    word: /(?:'[^']*'|[^ ])+/g,
    letter: /['‘’‚‛]{2}|./gu,
    goesOn: ' `\n',
    joined: (pieces: string[]) => `(${pieces.join(' +\n')})`,
  },
};

/** A letter from another font, such as a Chinese one, takes up to two places. */
const widthOf = (text: string) => text.replace(/[^ -~]/gu, '  ').length;

function fill(parts: string[], between: string): string[] {
  const lines: string[] = [];
  for (const part of parts) {
    const last = lines.length - 1;
    if (last >= 0 && widthOf(lines[last] + between + part) <= LINE) lines[last] += between + part;
    else lines.push(part);
  }
  return lines;
}

/** Each flag with its value, so that the two share a line where they can. */
function byFlag(words: string[]): string[][] {
  const groups: string[][] = [[]];
  for (const word of words) {
    if (/^--?[a-z]/.test(word)) groups.push([]);
    groups[groups.length - 1].push(word);
  }
  return groups;
}

/** The same command, as `commandText` quotes it, in lines that fit the page. */
export function commandLines(command: string, shell: Shell): string {
  const { word, letter, goesOn, joined } = SYNTAX[shell];
  const inPieces = (line: string) => {
    const letters = line.replace(/^'(.*)'$/, '$1').match(letter) ?? [];
    return joined(fill(letters, '').map((piece) => `'${piece}'`));
  };
  const groups = byFlag(command.match(word) ?? []).flatMap((words) => fill(words, ' '));
  return fill(groups, ' ')
    .map((line) => (widthOf(line) > LINE ? inPieces(line) : line))
    .join(goesOn);
}
