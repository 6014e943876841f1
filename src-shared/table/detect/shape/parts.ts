import { isAxisName, orderOf } from '#shared/table/detect/columns/axis-signs';
import { wordsOf } from '#shared/table/detect/columns/column-detector';
import { isIdentifierName } from '#shared/table/detect/columns/identifier';
import { columnOf, isLike, type Parts, type TableShape } from './shape-detector';

const ANNOTATION_NAME = new RegExp(
  '^(?:(?:gene|transcript|tx|exon|effective|eff|sequence|seq|chrom|row|average) )?' +
    '(?:chr|chrom|chromosome|seqnames?|start|end|stop|strand|length|pos|position|gc|gc content|' +
    'entrez(?: ?gene)?(?: id)?|gene ?id|tax ?id|rt|retention time|m z|mz|mol weight|mw|' +
    '(?:unique |razor unique )?peptides|coverage|base ?mean|log ?2? ?(?:fc|fold ?change)|' +
    'lfc se|stat|log cpm|ave expr|adj p val|score|intensity|ms ms count|reverse|potential contaminant|' +
    'mean|average|sd|total|sum|' +
    'p ?val(?:ue)?|p ?adj|q ?value|fdr)(?: (?:bp|min|s|k ?da|position))?$',
);

const MOST_NAMERS = 10;
const NAMES_SEEN = 100;

/** `chosen` are the annotations that the user named. Naming none says that there is no axis either. */
export function partsOf(table: TableShape, chosen?: number[]): Parts {
  const { layout, columns, profile } = table;
  // A column is margin only if it is empty all the way down.
  const margin = columns.findIndex(
    ({ content }, at) => content !== 'empty' || at === layout.margin,
  );
  const all = [...columns.keys()].slice(margin);
  // A sample's words are rows of groups, or stand among its numbers.
  const holdsText = (at: number) =>
    columns[at].content === 'text' && profile.numbers.count[at] <= profile.rows / 20;
  const isAnnotation = (at: number) => {
    const { name } = columns[at];
    return (
      holdsText(at) ||
      isIdentifierName(name) ||
      isAxisName(name) ||
      ANNOTATION_NAME.test(wordsOf(name))
    );
  };

  const { role, reason } = columns[margin];
  const isFirstNamer =
    role === 'label' ||
    chosen?.includes(margin) ||
    (chosen?.length !== 0 && (reason === 'year' || isAxis(table, margin)));
  const others = all.slice(1).filter((at) => holdsText(at) || isAxisName(columns[at].name));
  const namer = bestNamer(
    table,
    isFirstNamer ? margin : undefined,
    chosen?.length === 0 ? [] : others,
  );

  const rest = all.filter((at) => at !== namer);
  const guessed = rest.filter((at) => (at === margin && isFirstNamer) || isAnnotation(at));
  const left = new Set(chosen ?? (rest.length - guessed.length >= 2 ? guessed : []));
  return {
    namer,
    annotations: rest.filter((at) => left.has(at)),
    samples: rest.filter((at) => !left.has(at)),
  };
}

/** The first column, unless it only counts the rows or repeats itself and another tells them apart. */
function bestNamer(table: TableShape, first: number | undefined, others: number[]) {
  const mayBeFirst = first !== undefined && !(table.profile.countsFrom[first] <= 1);
  if (others.length === 0 || (mayBeFirst && table.columns[first].content === 'numbers'))
    return first;
  const candidates = [...(mayBeFirst ? [first] : []), ...others.slice(0, MOST_NAMERS)];
  const isTelling = (texts: string[]) => new Set(texts).size > 0.8 * texts.length;
  return candidates[table.textsOf(candidates, NAMES_SEEN).findIndex(isTelling)] ?? first;
}

/** A sample may be in order too: where the table was sorted by it, or where all are rising curves. */
function isAxis({ columns, values }: Pick<TableShape, 'columns' | 'values'>, at: number): boolean {
  const next = columns.at(at + 1);
  if (!next) return false;
  const [name, nextName] = [columns[at].name, next.name];
  if (
    isAxisName(name) ||
    (/^(?:time|depth|temp(?:erature)?)(?: |$)/.test(wordsOf(name)) && !isLike(name, nextName))
  )
    return true;
  // Rows of groups under the header leave gaps in the axis.
  const [order, nextOrder] = [at, at + 1].map((each) =>
    orderOf(columnOf(values, each).filter(Number.isFinite)),
  );
  if (order === 'even') return nextOrder !== 'even';
  return order === 'monotone' && !nextOrder && (name === 'V1' || !isLike(name, nextName));
}
