// The units of work that a thread can be given. Each takes plain data and returns plain data.
import { columnFigures, type ColumnFigures } from '../../../src-shared/linalg/column-figures';
import { sharedCopy, type Matrix } from '../../../src-shared/linalg/matrix';
import { multiply, rowProducts } from '../../../src-shared/linalg/products';
import { momentsOf } from '../../../src-shared/pca/moments';
import { pickPoints, type PointRequest } from '../../../src-shared/pca/pick-points';
import {
  project,
  rebuild,
  squaredErrors,
  type Projection,
  type Rebuilding,
} from '../../../src-shared/pca/project';
import { select, type Selection } from '../../../src-shared/pca/select';
import type { KChoice } from '../../../src-shared/pca/settings';
import { solve } from '../../../src-shared/pca/solve';
import { centredSquares, standardised, type Slab } from '../../../src-shared/pca/wide';
import { countInBins, type Ranges } from '../../../src-shared/table/histogram';
import { parseBlock, type TextFilter } from '../../../src-shared/table/parse-block';
import { withSetAside } from '../../../src-shared/table/with-set-aside';
import { writeRows, type CsvFormat } from '../../../src-shared/table/write-csv';
import { blockBytes, blockTexts, blockValues, type BlockRef } from '../block';

type Selected = { block: BlockRef; selection: Selection };
type Written = Selected & { labels: number[]; csv: CsvFormat };

const allRows = ({ block, selection }: Selected) => select(blockValues(block), selection, 'all');
const usedRows = ({ block, selection }: Selected) =>
  select(blockValues(block), selection, 'complete');

const tasks = {
  scan({ block, keep }: { block: BlockRef; keep: boolean }) {
    const { matrix, profile } = parseBlock(blockBytes(block), block.format);
    return { profile: profile(), cached: keep ? sharedCopy(matrix) : null };
  },

  texts: ({ block, columns, ...filter }: { block: BlockRef; columns: number[] } & TextFilter) =>
    blockTexts(block, columns, filter),

  histograms: ({ block, ranges }: { block: BlockRef; ranges: Ranges }) =>
    countInBins(blockValues(block), ranges),

  figures: (input: Selected) => columnFigures(usedRows(input)),

  moments({ blocks, selection }: { blocks: BlockRef[]; selection: Selection }) {
    function* rows() {
      for (const block of blocks) yield usedRows({ block, selection });
    }
    return momentsOf(rows(), selection.columns.length);
  },

  collect(input: Selected) {
    const rows = usedRows(input);
    return {
      part: rows === input.block.cached ? rows : sharedCopy(rows),
      figures: columnFigures(rows),
    };
  },

  squares: ({ part, figures }: { part: Matrix; figures: ColumnFigures }) =>
    centredSquares(part, figures),

  gram: ({ slab }: { slab: Slab }) => rowProducts(standardised(slab)),

  directions: ({ slab, vectors }: { slab: Slab; vectors: Matrix }) =>
    multiply(vectors, standardised(slab)),

  solve: (input: { products: Matrix; length: number; wanted: KChoice }) =>
    solve(input.products, input.length, input.wanted),

  errors: (input: Selected & { rebuilding: Rebuilding }) =>
    squaredErrors(usedRows(input), input.rebuilding),

  points: (input: Selected & { projection: Projection; request: PointRequest }) =>
    pickPoints(project(allRows(input), input.projection), input.request),

  writeReduced(input: Written & { projection: Projection }) {
    const scores = project(allRows(input), input.projection);
    return writeRows(blockTexts(input.block, input.labels), scores, input.csv);
  },

  writeRebuilt(input: Written & { rebuilding: Rebuilding; setAside: number[] }) {
    const { block, selection, rebuilding, setAside } = input;
    const original = blockValues(block);
    const rebuilt = rebuild(select(original, selection, 'all'), rebuilding);
    const numbers = withSetAside(rebuilt, selection.columns, original, setAside);
    return writeRows(blockTexts(block, input.labels), numbers, input.csv);
  },
};

export type TaskName = keyof typeof tasks;
export type TaskInput<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[0];
export type TaskResult<Name extends TaskName> = ReturnType<(typeof tasks)[Name]>;

export function runTask<Name extends TaskName>(
  name: Name,
  input: TaskInput<Name>,
): TaskResult<Name> {
  const byName: { [Each in TaskName]: (input: TaskInput<Each>) => TaskResult<Each> } = tasks;
  return byName[name](input);
}
