// What the forms with a schema have in common: named columns, and rows of typed values.
import { ProblemError } from '#shared/messages/problem';
import type { Declared } from '#shared/table/declared';
import { LIMITS } from '#shared/table/limits';
import type { Reading } from '#engine/io/source/reading';
import { giveWay } from '#engine/runtime/blocks/job';
import { gridLine } from './grid-text';

export interface Variable extends Declared {
  name: string;
  /** Whether its values merely name things, where the file says. */
  isNominal?: boolean;
}

const BATCH_CHARACTERS = 2 ** 19;
/** So many variables with the same value labels are the items of a questionnaire. */
const FEWEST_ITEMS = 3;

export function checkColumns(columns: number): void {
  if (columns > LIMITS.columns)
    throw new ProblemError('tooManyColumns', { columns, limit: LIMITS.columns });
}

export function headerLine(variables: Variable[]): string {
  if (variables.length === 0) throw new ProblemError('emptyFile');
  return gridLine(variables.map(({ name }, at) => name.trim() || `V${at + 1}`));
}

/** A header, then the rows, which may come in groups. At their end the reading has its declarations. */
export async function* datasetLines(
  { declared, work }: Reading,
  variables: Variable[],
  groups: AsyncIterable<Iterable<unknown[]>> | Iterable<unknown[]>[],
): AsyncGenerator<string> {
  const labelled = new Set([...variables.keys()].filter((at) => variables[at].valueLabels));
  let batch = headerLine(variables);
  for await (const rows of groups) {
    for (const cells of rows) {
      for (const at of labelled) {
        const code = (cells[at] ?? '') as string | number;
        if (code !== '' && !variables[at].valueLabels?.has(String(code))) labelled.delete(at);
      }
      // A lone empty cell would be a blank line, and blank lines are not rows.
      batch += gridLine(cells).replace(/^\n/, '\t\n');
      if (batch.length < BATCH_CHARACTERS) continue;
      yield batch;
      batch = '';
      await giveWay(work.signal);
    }
  }
  yield batch;
  for (const one of declarations(variables, labelled)) declared.push(one);
}

/** SPSS calls most variables of few values nominal unless told otherwise, so ratings are spared. */
export function declarations(variables: Variable[], labelled = new Set<number>()): Declared[] {
  const wordings = new Map<unknown, string>();
  const uses = new Map<string | undefined, number>();
  for (const { valueLabels } of variables) {
    if (!valueLabels) continue;
    const wording = wordings.get(valueLabels) ?? [...valueLabels.values()].sort().join('\n');
    wordings.set(valueLabels, wording);
    uses.set(wording, (uses.get(wording) ?? 0) + 1);
  }
  return variables.map(({ kind, description, partOf, valueLabels, isNominal }, at) => {
    const plain = { kind, partOf, description: description?.trim() || undefined };
    const isItem = (uses.get(wordings.get(valueLabels)) ?? 0) >= FEWEST_ITEMS;
    if (!labelled.has(at) || isItem) return plain;
    if (isNominal !== false) plain.kind ??= isNominal ? 'names' : 'codes';
    return { ...plain, valueLabels };
  });
}
