import { joinList, say } from '#shared/messages/say';
import { sayNote, warningsFirst, type Note } from '#shared/table/note';
import type { ReportFacts } from './facts';
import { tag, type Content } from './markup';
import { entry, section, shortName } from './parts';
import { readingEntries } from './reading-entries';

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
    const isByCondition = reason === 'leftOut' && facts.setup.preparation.where?.length;
    const term = say(isByCondition ? 'method.leftOut' : `report.data.${reason}`, { count });
    return count > 0 && entry(term, listOf(rows, count));
  });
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
