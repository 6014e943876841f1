import { project, type Projection } from '#shared/decompose/project';
import { columnSquares } from '#shared/numeric/matrix';
import { picker } from '#shared/numeric/picker';
import { outputRows, type GivenRows, type RowRecipe } from '#shared/output/output-rows';
import { prepareRows } from '#shared/prepare/feed';
import { encodeRows } from '#shared/table/write/encode-rows';
import type { CsvFormat } from '#shared/table/write/write-csv';
import { blockTexts, blockValues } from '#engine/runtime/blocks/block';
import { usedRows, usesIn, type Fed } from './fed';

const pickOriginals = picker();

/** The rows at these positions in the block, or all. Both are views that are valid until the next. */
export function readAndPrepared({ block, feed }: Fed, recipe: RowRecipe, positions?: number[]) {
  const values = blockValues(block);
  return {
    originals: pickOriginals(values, recipe.originals, positions),
    prepared: prepareRows(values, feed, block, positions),
  };
}

type Writing = Pick<GivenRows, 'ranking'> & { labels: number[]; csv: CsvFormat | null };

export const exportTasks = {
  writeRows(input: Fed & Writing & { recipe: RowRecipe }) {
    const { block, labels, recipe, ranking, csv } = input;
    const given = { ...readAndPrepared(input, recipe), uses: usesIn(input), ranking };
    const numbers = outputRows(given, recipe);
    return encodeRows(blockTexts(block, labels), numbers, csv);
  },

  /** Over the fitted rows. */
  scoreSquares: (input: Fed & { projection: Projection }) =>
    columnSquares(project(usedRows(input), input.projection)),
};
