// Splits ordinary rows into cells and reads their plain numbers. It stops before any row that is
// not ordinary, and lists each cell that is not a plain number, for the caller to deal with.
import { leapCells, leapEnd, leaptContent, stopsIn } from './scanner/leap-cells';
import { SKIP, TEXT } from './scanner/modes';
import { readShortNumbers, shortNumbersEnd } from './scanner/read-short-number';
import { NOT_A_NUMBER, numberValue, numberVote, readNumber } from './scanner/read-number';

const LINE_FEED: u32 = 10;
const RETURN: u32 = 13;
const SPACE: u32 = 32;
const QUOTE: u32 = 34;

const LISTED_CELL_BYTES: usize = 4;
const NO_ROW: usize = 0;

let delimiter: u32 = 0;
let columns: usize = 0;
let modes: usize = 0;
let values: usize = 0;
let votes: usize = 0;
let rowVotes: usize = 0;
let list: usize = 0;
let listLimit: usize = 0;
let texts: usize = 0;
let longestCell: usize = 0;

let listEnd: usize = 0;
let textsEnd: usize = 0;
let position: usize = 0;

export function configure(
  delimiterByte: u32,
  columnCount: usize,
  modesAddress: usize,
  valuesAddress: usize,
  votesAddress: usize,
  rowVotesAddress: usize,
  listAddress: usize,
  textsAddress: usize,
  listCapacity: usize,
  cellLimit: usize,
): void {
  delimiter = delimiterByte;
  columns = columnCount;
  modes = modesAddress;
  values = valuesAddress;
  votes = votesAddress;
  rowVotes = rowVotesAddress;
  list = listAddress;
  texts = textsAddress;
  listLimit = list + (listCapacity - columns) * LISTED_CELL_BYTES;
  longestCell = cellLimit;
}

/** Reads rows that start before `end`, and returns the next row. Line feeds must follow the text. */
export function scanRows(start: usize, end: usize, firstRow: usize, rowCapacity: usize): usize {
  let row = firstRow;
  position = start;
  listEnd = list;
  textsEnd = texts;
  while (position < end && row < rowCapacity && listEnd <= listLimit) {
    const listedBefore = listEnd;
    const textsBefore = textsEnd;
    const next = scanRow(position, row * columns);
    if (next == NO_ROW) {
      listEnd = listedBefore;
      textsEnd = textsBefore;
      break;
    }
    countRowVotes();
    position = next;
    row++;
  }
  return row;
}

export function stoppedAt(): usize {
  return position;
}

/** Each is listed by its index among the values. */
export function listedCells(): usize {
  return (listEnd - list) / LISTED_CELL_BYTES;
}

/** The texts of the listed cells follow one another, each ended by a line feed. */
export function listedBytes(): usize {
  return textsEnd - texts;
}

function scanRow(start: usize, firstCell: usize): usize {
  const separator = delimiter;
  const count = columns;
  const rowValues = values + (firstCell << 3);
  let at = start;
  let isEmpty = true;
  for (let column: usize = 0; column < count; column++) {
    if (column > 0) {
      if (load<u8>(at) != separator) return NO_ROW;
      at++;
    }
    const stop = readShortNumbers(at, column, count - 1, separator, modes, rowValues, rowVotes);
    if (stop > column) isEmpty = false;
    column = stop;
    at = shortNumbersEnd;
    if (load<u8>(modes + column) == SKIP) {
      column += leapCells(at, modes + column, count - 1 - column, separator);
      at = leapEnd;
      if (leaptContent) isEmpty = false;
    }

    const mode: u32 = load<u8>(modes + column);
    const numberEnd = mode > TEXT ? inline.always(readNumber(at, mode)) : NOT_A_NUMBER;
    if (numberEnd != NOT_A_NUMBER && endsCell(load<u8>(numberEnd), separator)) {
      store<f64>(rowValues + (column << 3), numberValue);
      store<u8>(rowVotes + column, numberVote);
      at = numberEnd;
      isEmpty = false;
    } else {
      at = scanOtherCell(at, firstCell + column, column, mode);
      if (at == NO_ROW) return NO_ROW;
      if (cellHasContent) isEmpty = false;
    }
  }
  while (load<u8>(at) == separator) at++;
  const last: u32 = load<u8>(at);
  if (isEmpty || !isLineEnd(last)) return NO_ROW;
  return last == RETURN && load<u8>(at, 1) == LINE_FEED ? at + 2 : at + 1;
}

let cellHasContent = false;

/** A cell that is quoted, padded, empty or text. Returns where it ends. */
function scanOtherCell(start: usize, cell: usize, column: usize, mode: u32): usize {
  let textStart = start;
  let end = skipSpaces(start);
  let textEnd: usize;
  if (load<u8>(end) == QUOTE) {
    textStart = textEnd = end + 1;
    while (true) {
      const stops = stopsIn(v128.load(textEnd));
      textEnd += ctz(stops | (1 << 16));
      if (stops == 0) continue;
      if (load<u8>(textEnd) != QUOTE) return NO_ROW;
      if (load<u8>(textEnd, 1) != QUOTE) break;
      textEnd += 2;
    }
    end = textEnd + 1;
    if (!endsCell(load<u8>(end), delimiter)) return NO_ROW;
  } else {
    while (!endsCell(load<u8>(end), delimiter)) end++;
    textEnd = end;
  }
  if (textEnd - textStart > longestCell) return NO_ROW;

  const contentStart = skipSpaces(textStart);
  cellHasContent = contentStart < textEnd;
  store<u8>(rowVotes + column, 0);
  if (mode == SKIP) return end;
  if (mode != TEXT) {
    const numberEnd = readNumber(contentStart, mode);
    const isNumber = numberEnd != NOT_A_NUMBER && skipSpaces(numberEnd) == textEnd;
    store<f64>(values + (cell << 3), isNumber ? numberValue : NaN);
    if (isNumber) store<u8>(rowVotes + column, numberVote);
    if (isNumber || !cellHasContent) return end;
  }
  store<u32>(listEnd, cell);
  listEnd += LISTED_CELL_BYTES;
  listText(textStart, textEnd, textStart != start);
  return end;
}

/** Copies sixteen bytes at a time, and so a little too far. Between quotes, a quote is written twice. */
function listText(start: usize, end: usize, isQuoted: bool): void {
  let to = textsEnd;
  for (let at = start; at < end;) {
    const bytes = v128.load(at);
    v128.store(to, bytes);
    const most = min<usize>(end - at, 16);
    const plain = isQuoted ? min<usize>(ctz(stopsIn(bytes)), most) : most;
    const quotes = <usize>(plain < most);
    to += plain + quotes;
    at += plain + 2 * quotes;
  }
  store<u8>(to++, LINE_FEED);
  textsEnd = to;
}

/** Votes count only once the whole row has proved ordinary. Each column has two counters. */
function countRowVotes(): void {
  for (let column: usize = 0; column < columns; column += 2) {
    // Two columns' votes, one bit for each counter, spread over four 32-bit lanes.
    const pair = i32x4.splat(load<u16>(rowVotes + column));
    const bits = v128.and(pair, i32x4(0x1, 0x2, 0x100, 0x200));
    const counters = votes + (column << 3);
    v128.store(counters, i32x4.sub(v128.load(counters), i32x4.ne(bits, i32x4.splat(0))));
  }
}

function skipSpaces(start: usize): usize {
  let at = start;
  while (load<u8>(at) == SPACE) at++;
  return at;
}

function isLineEnd(byte: u32): bool {
  return byte == LINE_FEED || byte == RETURN;
}

function endsCell(byte: u32, separator: u32): bool {
  return byte == separator || isLineEnd(byte);
}
