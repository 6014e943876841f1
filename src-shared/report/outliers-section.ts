import { formatCount, formatNumber } from '#shared/charts/format';
import { distancesFigure, isByRow, worstOf } from '#shared/charts/rows/distances-figure';
import { distinctNames } from '#shared/charts/rows/name-rows';
import { countSentences, limitCaptions, passedText } from '#shared/charts/rows/outlier-sentences';
import { sampleCaption } from '#shared/charts/rows/scores-figure';
import { joinSentences, say } from '#shared/messages/say';
import { ROW_USE } from '#shared/prepare/row-use';
import type { ReportFacts } from './facts';
import { tag, type Content } from './markup';
import { caption, chart, notDrawn, section, shortName, table, titled } from './parts';

type Listed = ReportFacts['worst'][number];

export function outliersSection(facts: ReportFacts): Content {
  const { outliers, worst, k, setup } = facts;
  const title = say('outliers.list');
  if (outliers.limits.training.t2 === null)
    return section(title, notDrawn(say('outliers.plot'), say('outliers.noLimits', { k })));

  const named = worst.filter(({ row }) => worstOf(outliers).some((each) => each.row === row));
  const names = distinctNames(new Map(named.map(({ row, name }) => [row, name])));
  const { isComplete } = facts.analysis.spectrum;
  const captions = [sampleCaption(outliers), ...limitCaptions(outliers, k, isComplete)];
  return section(
    title,
    [
      tag('p', joinSentences(countSentences(outliers, setup.confidence))),
      chart(distancesFigure(outliers, { names }), { height: 320, captions }),
    ],
    worst.length > 0 && list(facts),
  );
}

function useOf({ use }: Listed): string {
  if (use === ROW_USE.fitted) return say('rows.fitted');
  return say(use === ROW_USE.heldOut ? 'rows.heldOut' : 'rows.leftOut');
}

function list({ outliers, worst, analysis: { nameLabel }, columnNames }: ReportFacts): Content {
  const { training, newRows } = outliers.tallies;
  const column = (heading: string, textOf: (outlier: Listed) => string, look?: string) => ({
    heading,
    textOf,
    look,
  });
  const numbers = (key: 't2' | 'q' | 'excess') =>
    column(say(`outliers.column.${key}`), (outlier) => formatNumber(outlier[key]), 'number');
  const columns = [
    column(say('grid.row'), ({ row }) => formatCount(row + 1), 'brief'),
    nameLabel !== null && column(shortName(columnNames[nameLabel]), ({ name }) => shortName(name)),
    newRows.found > 0 && column(say('report.outliers.use'), useOf, 'brief'),
    column(say('outliers.column.passed'), (each) => passedText(each, outliers.limits), 'brief'),
    numbers('t2'),
    !isByRow(outliers) && numbers('q'),
    numbers('excess'),
  ].filter((each) => each !== false);

  const [count, total] = [worst.length, training.found + newRows.found];
  const rows = worst.map((outlier) => columns.map(({ textOf }) => textOf(outlier)));
  return titled(
    say(count < total ? 'report.outliers.worst' : 'report.outliers.all', { count, total }),
    table(columns, rows),
    caption([say('report.outliers.key')]),
  );
}
