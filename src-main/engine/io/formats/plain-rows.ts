// Nearly all of a large sheet is rows of one plain shape, which need no XML parser.

const ROW = /<row r="(\d+)"(?: (?!hidden=|r=)[a-z][\w:]*="[\w.:]*")*>/y;
/** A short number that is written just as JavaScript would write it. */
const TIDY_NUMBER = String.raw`(?=[-.\d]{1,12}<)(?:-?(?:[1-9]\d*(?:\.\d*[1-9])?|0\.0{0,5}[1-9](?:\d*[1-9])?)|0)`;
const CELL = new RegExp(
  String.raw`<c r="([A-Z]+\d+)"(?: s="(\d+)")?(?: t="(\w+)")?` +
    String.raw`(?:><v>(?:(${TIDY_NUMBER})|([^<&]+))</v></c>|><is><t>([^<&]+)</t></is></c>|/>)`,
  'y',
);
export const ROW_END = '</row>';

export type PlainCell = [
  xml: string,
  place: string,
  style: string | undefined,
  type: string | undefined,
  tidyNumber: string | undefined,
  stored: string | undefined,
  inline: string | undefined,
];

/** The row that begins at `start`, if it is shown, whole, and has only plain cells. */
export function plainRow(xml: string, start: number) {
  ROW.lastIndex = start;
  const place = ROW.exec(xml)?.[1];
  if (!place) return undefined;
  const cells: PlainCell[] = [];
  let end = (CELL.lastIndex = ROW.lastIndex);
  for (let cell; (cell = CELL.exec(xml)); end = CELL.lastIndex)
    cells.push(cell as unknown as PlainCell);
  return xml.startsWith(ROW_END, end) ? { place, cells, end: end + ROW_END.length } : undefined;
}
