import { wordsOf } from '#shared/table/detect/columns/column-detector';
import { isIdentifierName } from '#shared/table/detect/columns/identifier';
import { isAxisName, orderOf } from './axis';
import { columnOf, type TableShape } from './shape-detector';

/** What the file's columns become when the table is transposed. */
export interface Parts {
  /** The column whose cells name the features. */
  namer?: number;
  annotations: number[];
  samples: number[];
}

const ANNOTATION_NAME = new RegExp(
  '^(?:(?:gene|transcript|tx|exon|effective|eff|sequence|seq|chrom|row|average) )?' +
    '(?:chr|chrom|chromosome|seqnames?|start|end|stop|strand|length|pos|position|gc|gc content|' +
    'entrez(?: ?gene)?(?: id)?|gene ?id|tax ?id|rt|retention time|m z|mz|mol weight|mw|' +
    '(?:unique |razor unique )?peptides|coverage|base ?mean|log ?2? ?(?:fc|fold ?change)|' +
    'p ?val(?:ue)?|p ?adj|q ?value|fdr)(?: (?:bp|min|s|k ?da|position))?$',
);

/** `chosen` are the annotations that the user named. Naming none says that there is no axis either. */
export function partsOf(
  table: Omit<TableShape, 'numbering' | 'textsOf'>,
  chosen?: number[],
): Parts {
  const { layout, columns, profile } = table;
  // A column is margin only if it is empty all the way down.
  const margin = columns.findIndex(
    ({ content }, at) => content !== 'empty' || at === layout.margin,
  );
  const namesFeatures = (at: number) =>
    columns[at].role === 'label' ||
    chosen?.includes(at) ||
    (chosen?.length !== 0 && (columns[at].reason === 'year' || isAxis(table, at)));
  const countsRows = profile.countsFrom[margin] <= 1 && columns[margin].role === 'label';
  const next = columns.at(margin + 1);
  const hasBetter = countsRows && next && (next.reason === 'text' || isAxisName(next.name));
  const namer = hasBetter ? margin + 1 : namesFeatures(margin) ? margin : undefined;

  const rest = [...columns.keys()].filter((at) => at >= margin && at !== namer);
  const guessed = rest.filter((at) => {
    const { name, reason } = columns[at];
    if (at === margin) return hasBetter;
    // The words may be rows of groups, above a few rows of numbers.
    const holdsText = reason === 'text' && profile.numbers.count[at] === 0;
    return (
      holdsText || isIdentifierName(name) || isAxisName(name) || ANNOTATION_NAME.test(wordsOf(name))
    );
  });
  const left = new Set(chosen ?? (rest.length - guessed.length >= 2 ? guessed : []));
  return {
    namer,
    annotations: rest.filter((at) => left.has(at)),
    samples: rest.filter((at) => !left.has(at)),
  };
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

/** As s1 and s2 are, or LeafA and LeafB. */
const isLike = (a: string, b: string) => stemOf(a) === stemOf(b);
const stemOf = (name: string) => name.replace(/\d+|(?<=..)[A-Z]$/g, '');
