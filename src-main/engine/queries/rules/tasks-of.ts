import { costOf, THREADED_COST } from '#shared/diagnose/rules/cost';
import type { Rule, Shape } from '#shared/diagnose/rules/rule';
import type { Analysis } from '#engine/fit/analysis';
import type { TaskInput, TaskName, TaskResult } from '#engine/runtime/tasks/tasks';
import type { Work } from '#engine/runtime/work';

export const shapeOf = ({ fit: { pipeline } }: Analysis): Shape => ({
  rows: pipeline.rows,
  features: pipeline.features.length,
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
