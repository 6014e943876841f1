// Weka's attribute-relation files.
import { ProblemError } from '#shared/messages/problem';
import { LIMITS } from '#shared/table/limits';
import { warningNote } from '#shared/table/note';
import type { Reading } from '#engine/io/source/reading';
import { readRange } from '#engine/runtime/blocks/byte-source';
import { chunksFrom } from './cursor';
import { checkColumns, datasetLines, type Variable } from './dataset';
import { textReader } from './encoding';

/** A quoted text, a bare word, a brace, a comma, a comment, or a quote that is never closed. */
const TOKEN = /'[^'\\]*(?:\\.[^'\\]*)*'|"[^"\\]*(?:\\.[^"\\]*)*"|[^\s,{}%'"][^\s,{}%]*|%.*|\S/g;
const ESCAPES: Record<string, string | undefined> = { n: '\n', r: '\r', t: '\t' };
const SAMPLE_BYTES = 2 ** 17;

interface Line {
  line: number;
  tokens: string[];
}
/** A sparse row leaves out zeros, and the first value of a nominal attribute. */
type Attribute = Variable & { omitted: string };

const badLine = (line: number) => new ProblemError('arffLine', { line });

function valueOf(token: string): string {
  if (!/^['"]/.test(token)) return token === '?' ? '' : token;
  return token.slice(1, -1).replace(/\\(.)/g, (_, letter: string) => ESCAPES[letter] ?? letter);
}

/** Those that hold more than a comment. */
function* linesOf(reading: Reading): Generator<Line, void> {
  const { source, work } = reading;
  const decode = textReader(reading, undefined, [readRange(source, 0, SAMPLE_BYTES)]);
  let [rest, line] = ['', 0];
  function* split(text: string) {
    const lines = (rest + text).split(/\r\n|\n|\r(?!$)/);
    rest = lines.pop() ?? '';
    for (const one of lines) {
      const found = decode(Buffer.from(one, 'latin1')).match(TOKEN) ?? [];
      const tokens = found.filter((token) => token[0] !== '%');
      line++;
      if (tokens.includes("'") || tokens.includes('"')) throw badLine(line);
      if (tokens.length > 0) yield { line, tokens };
    }
    if (rest.length > LIMITS.rowBytes) throw new ProblemError('rowTooLarge', { line: line + 1 });
  }
  for (const chunk of chunksFrom(source, 0, work)) yield* split(chunk.toString('latin1'));
  yield* split('\n');
}

function readAttributes(lines: Iterator<Line, void>): Attribute[] {
  const attributes: Attribute[] = [];
  for (let next = lines.next(); !next.done; next = lines.next()) {
    const [keyword, name = '', type = '', first = ''] = next.value.tokens;
    if (/^@data$/i.test(keyword)) break;
    if (/^@relation$/i.test(keyword)) continue;
    const isNumeric = /^(?:numeric|real|integer)\b/i.test(type);
    if (!/^@attribute$/i.test(keyword) || !(isNumeric || /^(?:\{|string|date)$/i.test(type)))
      throw badLine(next.value.line);
    const omitted = isNumeric ? '0' : type === '{' ? valueOf(first) : '';
    attributes.push({ name: valueOf(name), kind: isNumeric ? undefined : 'names', omitted });
    checkColumns(attributes.length);
  }
  return attributes;
}

function cellsOf({ line, tokens }: Line, attributes: Attribute[]): string[] {
  const values = tokens.filter((token) => token !== ',');
  if (values[0] !== '{') {
    if (values.length !== attributes.length) throw badLine(line);
    return values.map(valueOf);
  }
  if (values.at(-1) !== '}' || values.length % 2 > 0) throw badLine(line);
  const cells = attributes.map(({ omitted }) => omitted);
  for (let at = 1; at < values.length - 1; at += 2) {
    if (!/^\d+$/.test(values[at]) || Number(values[at]) >= cells.length) throw badLine(line);
    cells[Number(values[at])] = valueOf(values[at + 1]);
  }
  return cells;
}

export function arffLines(reading: Reading): AsyncGenerator<string> {
  const lines = linesOf(reading);
  const attributes = readAttributes(lines);
  function* rows() {
    let isWeighted = false;
    for (const line of lines) {
      const { tokens } = line;
      // A row may end with its weight, as {2}.
      if (tokens.length > 3 && tokens.at(-3) === '{' && tokens.at(-1) === '}') {
        isWeighted ||= Number(tokens.at(-2)) !== 1;
        tokens.length -= 3;
      }
      yield cellsOf(line, attributes);
    }
    if (isWeighted) reading.notes.push(warningNote('weightsIgnored', { column: 'none' }));
  }
  return datasetLines(reading, attributes, [rows()]);
}
