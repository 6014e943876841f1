import { Transfer, worker } from 'workerpool';
import { outcomeOf } from '#shared/messages/problem';
import { runTask, type TaskInput, type TaskName } from './tasks/tasks';

worker({
  async run(name: TaskName, input: TaskInput<TaskName>) {
    const outcome = await outcomeOf(async () => await runTask(name, input));
    const written = outcome.ok && 'bytes' in outcome.value ? [outcome.value.bytes.buffer] : [];
    return new Transfer(outcome, written);
  },
});
