import { joinList, say } from '../messages/say';
import { sayNote, warningsFirst, type Note } from '../note';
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
  const { features, labels, setAside } = analysis;
  const placed = new Set([...features, ...labels, ...setAside]);
  const ignored = [...columnNames.keys()].filter((column) => !placed.has(column));
  const groups = { features, labels, setAside, ignored };
  return (['features', 'labels', 'setAside', 'ignored'] as const).map((group) => {
    const count = groups[group].length;
    const named = groups[group].slice(0, count > MOST_NAMED ? NAMED_OF_MANY : count);
    const names = named.map((column) => shortName(columnNames[column]));
    return count > 0 && entry(say(`report.data.${group}`, { count }), listOf(names, count));
  });
}

function leftOutEntry({ firstLeftOut, analysis }: ReportFacts): Content {
  const count = analysis.withheld.leftOut;
  // Without separators of thousands, which a list would make hard to read.
  const numbers = firstLeftOut.map((row) => String(row + 1));
  return count > 0 && entry(say('report.data.leftOut', { count }), listOf(numbers, count));
}

const noteItem = (note: Note) =>
  note.level === 'warning'
    ? tag('li.warning', tag('strong', say('side.warning')), ' ', sayNote(note))
    : tag('li', sayNote(note));

export function dataSection(facts: ReportFacts): Content {
  const { notes, setup } = facts;
  const { sheet } = setup.reading;
  return section(
    say('report.data'),
    tag(
      'dl.facts',
      sheet && entry(say('report.data.sheet'), sheet),
      entry(say('report.data.rows'), say('report.data.rowCounts', rowCounts(facts))),
      leftOutEntry(facts),
      columnEntries(facts),
    ),
    notes.length > 0
      ? [tag('h3', say('report.data.notes')), tag('ul', warningsFirst(notes).map(noteItem))]
      : tag('p.caption', say('report.data.noNotes')),
  );
}
