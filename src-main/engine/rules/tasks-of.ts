import { costOf, THREADED_COST } from '../../../src-shared/pca/rules/cost';
import type { Rule, Shape } from '../../../src-shared/pca/rules/rule';
import type { Analysis } from '../fit/analyse';
import type { Work } from '../work';
import type { TaskInput, TaskName, TaskResult } from '../workers/tasks';

export const shapeOf = ({ model }: Analysis): Shape => ({
  rows: model.rows,
  features: model.mean.length,
});

/** Like `pass`, but the rule's cost decides on threads: a small file may still mean much work. */
export function tasksOf(rule: Rule, analysis: Analysis, { pool, signal, ...work }: Work) {
  const options = { threaded: costOf(rule, shapeOf(analysis)) > THREADED_COST, signal };
  return {
    run: <Name extends TaskName>(name: Name, input: TaskInput<Name>) =>
      pool.run(name, input, options),

    async *each<Name extends TaskName>(
      name: Name,
      inputs: TaskInput<Name>[],
    ): AsyncGenerator<TaskResult<Name>> {
      let done = 0;
      for await (const [result] of pool.map(name, inputs, options)) {
        yield result;
        work.report('measuring', ++done / inputs.length);
      }
    },
  };
}
