import { splitRecord } from '#shared/table/parse/records';
import type { SourcePreview } from '#shared/table/preview';

export interface ShownLine {
  line: number;
  /** A line of text is one cell. */
  cells: string[];
  part: 'header' | 'data' | 'passedOver';
  /** How many lines above it are not shown. */
  unseen: number;
}

const MOST_CELLS = 26;

/** The lines that a preview holds, each with what became of it. */
export function shownLines(preview: SourcePreview, keepsRepeats = false): ShownLine[] {
  const { rawLines, laterLines = [], form, hasSchema } = preview;
  const { headerRow = hasSchema ? 1 : 0, firstRow = headerRow + 1, lastRow = Infinity } = preview;
  const texts = [...rawLines.map((text, index) => [index + 1, text] as const), ...laterLines];
  const header = texts.find(([line]) => line === headerRow)?.[1];
  // Where long lines were cut short, they may differ further on.
  const isRepeat = (text: string) => text === header && !keepsRepeats && !text.endsWith('…');
  const isEmpty = (text: string) => (preview.keepsEmptyRows ? /^ *$/ : /^[\s,;|]*$/).test(text);
  return texts.map(([line, text], index) => {
    const isData = line >= firstRow && line <= lastRow && !isEmpty(text) && !isRepeat(text);
    return {
      line,
      cells:
        form === 'text'
          ? [text.replaceAll('\t', ' → ')]
          : splitRecord(text, '\t').slice(0, MOST_CELLS),
      part: line === headerRow ? 'header' : isData ? 'data' : 'passedOver',
      unseen: index === 0 ? 0 : line - texts[index - 1][0] - 1,
    };
  });
}
