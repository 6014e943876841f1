import { ProblemError } from '#shared/messages/problem';
import type { Preparation } from '#shared/prepare/preparation';
import { stepsThatAreOn } from '#shared/prepare/step-choice';
import { findColumns } from '#shared/table/columns/find-columns';
import type { Table } from '#engine/runtime/table';

/** The steps that are on, and every column named as the table spells it. */
export function speltPreparation({ columns }: Table, preparation: Preparation): Preparation {
  const names = columns.map(({ name }) => name);
  const spelt = (typed: string[]) =>
    findColumns(typed, names).map((column, at) => {
      if (column === undefined)
        throw new ProblemError('unknownColumn', { column: typed[at], columns: names });
      return names[column];
    });
  const { steps, categories, where } = preparation;
  return {
    ...preparation,
    steps: stepsThatAreOn(steps).map((step) =>
      step.columns ? { ...step, columns: spelt(step.columns) } : step,
    ),
    ...(categories && { categories: [...new Set(spelt(categories))] }),
    ...(where && { where: where.map((each) => ({ ...each, column: spelt([each.column])[0] })) }),
  };
}

export const columnsNamed = ({ columns }: Table, names: readonly string[] = []): number[] =>
  names.map((wanted) => columns.findIndex(({ name }) => name === wanted));
