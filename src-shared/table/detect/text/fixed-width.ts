// Where columns have fixed widths, its position tells which column a cell belongs to.
import { isNumber } from '#shared/table/parse/read-number';

/** Character positions; `end` is one past the last. */
interface Span {
  start: number;
  end: number;
}

type Word = Span & { text: string };

interface Widths {
  /** The stretches that the columns of the first rows fill. */
  spans: Span[];
  /** Whether a name may have several words, so that a line's count of words says nothing. */
  joinsWords: boolean;
}

const SAMPLE = { lines: 500, characters: 2 ** 18 };
const FEWEST_LINES = 3;

function wordsOf(line: string, pattern: RegExp): Word[] {
  // A tab has no known width, and a quote may join cells.
  if (/[\t"]/.test(line)) return [];
  return [...line.matchAll(pattern)].map(({ 0: text, index }) => ({
    text,
    start: index,
    end: index + text.length,
  }));
}

const hasNumber = (words: Word[]) => words.some(({ text }) => isNumber(text));
const overlaps = (span: Span, words: Word[]) =>
  words.some(({ start, end }) => start < span.end && end > span.start);
const filled = (cells: string[]) => cells.filter(Boolean).length;

/** `pattern` finds what stands between the gaps. Returns nothing if the widths are not fixed. */
export function fixedWidths(head: string, pattern: RegExp): Widths | undefined {
  const lines = head.slice(0, SAMPLE.characters).split(/[\r\n]+/, SAMPLE.lines);
  if (head.length > SAMPLE.characters) lines.pop();
  // Cells that are merely joined by spaces may line up by chance.
  if (new Set(lines.join('\n').match(/(?<=\S) +(?=\S)/g)).size < 2) return undefined;
  const all = lines.map((line) => wordsOf(line, pattern));
  const { start, end } = longestRun(all.map(hasNumber));
  const rows = all.slice(start, end);
  const names = start > 0 ? all[start - 1] : [];
  const spans = withNamesWhole(spansOf(rows.flat()), names, rows.flat());
  if (rows.length < FEWEST_LINES || spans.length < 2) return undefined;

  const counts = rows.map((row) => filled(cellsIn(spans, row) ?? []));
  const joined = counts.filter((count, row) => count < rows[row].length);
  const isNamed = names.length === spans.length;
  // "Site 4" before a blank has as many words as a full row, but one name stands over both.
  const namesVouch =
    isNamed && spans.every((span, at) => overlaps(span, [names[at]])) && isFlush(spans, rows);
  const isFixed =
    !counts.includes(0) &&
    (counts.includes(spans.length) || isNamed) &&
    // Rows that all have as many words need no joining. Nor is it right if they come out short.
    (joined.length === 0 ||
      namesVouch ||
      (rows.some((row) => row.length !== rows[0].length) &&
        joined.filter((count) => count === spans.length).length > joined.length / 2));
  return isFixed ? { spans, joinsWords: joined.length > 0 } : undefined;
}

/** Whether the numbers keep to the edges of their columns: a long name may push them along. */
function isFlush(spans: Span[], rows: Word[][]): boolean {
  const starts = new Set(spans.map(({ start }) => start));
  const ends = new Set(spans.map(({ end }) => end));
  return rows.every((row) =>
    row.every(({ start, end, text }, at) => {
      const mayBeInName = !isNumber(text) || (at > 0 && start === row[at - 1].end + 1);
      return starts.has(start) || ends.has(end) || mayBeInName;
    }),
  );
}

function longestRun(flags: boolean[]): Span {
  let longest = { start: 0, end: 0 };
  let start = 0;
  flags.forEach((flag, index) => {
    if (!flag) start = index + 1;
    else if (index + 1 - start > longest.end - longest.start) longest = { start, end: index + 1 };
  });
  return longest;
}

function spansOf(words: Word[]): Span[] {
  const spans: Span[] = [];
  for (const { start, end } of words.sort((a, b) => a.start - b.start)) {
    const last = spans.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else spans.push({ start, end });
  }
  return spans;
}

/** The end of the longest label may stand clear of all others, but it has no name above it. */
function withNamesWhole(spans: Span[], names: Word[], words: Word[]): Span[] {
  if (names.length < 2 || spans.length <= names.length) return spans;
  const lettered = words.filter(({ text }) => !isNumber(text));
  const whole: Span[] = [];
  for (const span of spans) {
    const last = whole.at(-1);
    const continues =
      last?.end === span.start - 1 && !overlaps(span, names) && overlaps(last, lettered);
    if (continues) last.end = span.end;
    else whole.push({ ...span });
  }
  return whole.length === names.length ? whole : spans;
}

/** A word must lie within a span, or share an edge with it and touch no other. */
function cellsIn(spans: Span[], words: Word[]): string[] | undefined {
  const cells = spans.map(() => '');
  let column = 0;
  for (const [index, { start, end, text }] of words.entries()) {
    while (column < spans.length && spans[column].end <= start) column++;
    const span = spans.at(column);
    if (!span || end > (spans.at(column + 1)?.start ?? end)) return;
    if (start !== span.start && end !== span.end && (start < span.start || end > span.end)) return;
    if (cells[column] === '') cells[column] = text;
    else if (/\p{L}/u.test(cells[column]) && start === words[index - 1].end + 1)
      cells[column] += ` ${text}`;
    else return;
  }
  return cells;
}

/** The cells of a line of data, blanks included, if their positions leave no doubt. */
export function cellsByPosition(line: string, pattern: RegExp, { spans }: Widths) {
  const words = wordsOf(line, pattern);
  return hasNumber(words) ? cellsIn(spans, words) : undefined;
}
