import { formatCount } from '#shared/charts/format';
import { joinList, say } from '#shared/messages/say';
import { sayNote, warningsFirst, type Note } from '#shared/table/note';
import type { ReportFacts } from './facts';
import { tag, type Content } from './markup';
import { section, shortName } from './parts';

const MOST_NAMED = 40;
/** Of a list that is too long to be whole, a few are enough to show what it holds. */
const NAMED_OF_MANY = 12;

/** They add up to the rows read. */
export function rowCounts({ rows, analysis: { rowsUsed, withheld } }: ReportFacts) {
  const gaps = rows - rowsUsed - withheld.heldOut - withheld.leftOut;
  return { read: rows, used: rowsUsed, gaps, ...withheld };
}

function listOf(first: string[], total: number): string {
  const more = total > first.length ? [say('common.more', { count: total - first.length })] : [];
  return joinList([...first, ...more]);
}

const entry = (term: string, text: string): Content => [tag('dt', term), tag('dd', text)];

function columnEntries({ columnNames, analysis }: ReportFacts): Content {
  const { features, constants, inputs, labels } = analysis;
  const placed = new Set([...inputs, ...labels]);
  const groups = {
    features,
    labels: labels.map((column) => columnNames[column]),
    setAside: constants.map(({ name }) => name),
    ignored: columnNames.filter((_, column) => !placed.has(column)),
  };
  return (['features', 'labels', 'setAside', 'ignored'] as const).map((group) => {
    const count = groups[group].length;
    const names = groups[group].slice(0, count > MOST_NAMED ? NAMED_OF_MANY : count).map(shortName);
    return count > 0 && entry(say(`report.data.${group}`, { count }), listOf(names, count));
  });
}

function omittedEntries(facts: ReportFacts): Content {
  const counts = rowCounts(facts);
  return (['gaps', 'leftOut'] as const).map((reason) => {
    const count = counts[reason];
    const rows = facts.omitted[reason].map(({ row, name }) => {
      // Without separators of thousands, which a list would make hard to read.
      const number = String(row + 1);
      return name.trim() ? say('report.data.namedRow', { number, name: shortName(name) }) : number;
    });
    return count > 0 && entry(say(`report.data.${reason}`, { count }), listOf(rows, count));
  });
}

/** What the user chose. What was guessed and is worth knowing has a note. */
function readingEntries({ setup: { reading } }: ReportFacts): Content {
  const { sheet, encoding, delimiter, decimal, headerRow, footerRows, transpose } = reading;
  const markers = (reading.missingMarkers ?? []).map((marker) =>
    say('report.data.marker', { marker: shortName(marker) }),
  );
  const header = headerRow === 0 ? say('data.headerRowNone') : headerRow?.toString();
  const texts: Record<keyof typeof reading, Content> = {
    sheet: sheet && entry(say('report.data.sheet'), sheet),
    encoding: encoding && entry(say('data.encoding'), encoding),
    delimiter: delimiter && entry(say('data.delimiter'), say(`data.delimiter.${delimiter}`)),
    decimal: decimal && entry(say('data.decimal'), say(`data.decimal.${decimal}`)),
    headerRow: header && entry(say('data.headerRow'), header),
    footerRows:
      footerRows !== undefined && entry(say('report.data.footerRows'), formatCount(footerRows)),
    transpose: transpose && entry(say('report.data.layout'), say('report.data.transposed')),
    missingMarkers: markers.length > 0 && entry(say('report.data.markers'), joinList(markers)),
  };
  return Object.values(texts);
}

const noteItem = (note: Note) =>
  note.level === 'warning'
    ? tag('li.warning', tag('strong', say('side.warning')), ' ', sayNote(note))
    : tag('li', sayNote(note));

export function dataSection(facts: ReportFacts): Content {
  const { notes } = facts;
  return section(
    say('report.data'),
    tag(
      'dl.facts',
      readingEntries(facts),
      entry(say('report.data.rows'), say('report.data.rowCounts', rowCounts(facts))),
      omittedEntries(facts),
      columnEntries(facts),
    ),
    notes.length > 0 && [
      tag('h3', say('report.data.notes')),
      tag('ul', warningsFirst(notes).map(noteItem)),
    ],
  );
}
