import { Transfer, worker } from 'workerpool';
import { outcomeOf } from '../../../src-shared/problem';
import { runTask, type TaskInput, type TaskName } from './tasks';

worker({
  async run(name: TaskName, input: TaskInput<TaskName>) {
    const outcome = await outcomeOf(() => runTask(name, input));
    const written = outcome.ok && 'bytes' in outcome.value ? [outcome.value.bytes.buffer] : [];
    return new Transfer(outcome, written);
  },
});
