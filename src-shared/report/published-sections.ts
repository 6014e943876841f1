import { loadingsTables } from '#shared/charts/printed/loadings-tables';
import type { PrintedTable } from '#shared/charts/printed/printed-table';
import { weightsTable } from '#shared/charts/printed/weights-table';
import { formatCount, formatNumber } from '#shared/charts/format';
import { say } from '#shared/messages/say';
import { directionNotes, type Composite } from '#shared/output/composite';
import { ROOM_ON_PAGE, type SortedLoadings } from '#shared/output/sorted-loadings';
import type { NamedRow } from '#shared/protocol/questions/compare';
import { sayNote } from '#shared/table/note';
import { tag, type Content } from './markup';
import { caption, section, shortName, table, titled } from './parts';
import { printedMarkup } from './printed-markup';

export interface PublishedFacts {
  /** Null for curves and pictures, whose features are not read one by one. */
  sortedLoadings: SortedLoadings | null;
  cutOff: number;
  ranking: { composite: Composite; total: number; ends: RankedRow[] } | null;
}

export type RankedRow = NamedRow & { rank: number; score: number };

/** A longer table may not fit one page, and so must be free to break. */
const MOST_ROWS_UNBROKEN = 20;

function titledTable(title: string, rows: number, ...content: Content[]): Content {
  return rows <= MOST_ROWS_UNBROKEN
    ? titled(title, content)
    : tag('div.together', tag('h3', title), content);
}

const printed = (each: PrintedTable): Content =>
  titledTable(each.title, each.rows.length, printedMarkup(each, shortName), caption([each.note]));

export function loadingsSection({ sortedLoadings, cutOff }: PublishedFacts): Content {
  if (!sortedLoadings) return null;
  const [first, ...others] = loadingsTables(sortedLoadings, cutOff).map(printed);
  return section(say('explore.table'), first, others);
}

export function rankingSection({ ranking }: PublishedFacts): Content {
  if (!ranking) return null;
  const { composite, total, ends } = ranking;
  const warnings = directionNotes(composite).map((note) =>
    tag('p.warning', tag('strong', say('side.warning')), ' ', sayNote(note)),
  );
  const columns = [
    { heading: say('composite.rank'), look: 'brief' },
    { heading: say('grid.row') },
    { heading: say('composite.score'), look: 'number' },
  ];
  const rows = ends.map(({ rank, row, name, score }) => [
    formatCount(rank),
    name ? shortName(name) : formatCount(row + 1),
    formatNumber(score),
  ]);
  return section(
    say('composite.title'),
    [warnings, printed(weightsTable(composite, ROOM_ON_PAGE.features))],
    titledTable(
      say('explore.ranking'),
      rows.length,
      table(columns, rows),
      caption([
        say('composite.ties'),
        ends.length < total && say('composite.ends', { count: ends.length / 2, total }),
      ]),
    ),
  );
}
