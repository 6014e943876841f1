import { workerData } from 'node:worker_threads';
import { Transfer, worker } from 'workerpool';
import { outcomeOf } from '#shared/messages/problem';
import { lowerPriority } from './lower-priority';
import { runTask, type TaskInput, type TaskName } from './tasks/tasks';

if ((workerData as { isBackground: boolean }).isBackground) lowerPriority('PRIORITY_LOW');

worker({
  async run(name: TaskName, input: TaskInput<TaskName>) {
    const outcome = await outcomeOf(async () => await runTask(name, input));
    const written = outcome.ok && 'bytes' in outcome.value ? [outcome.value.bytes.buffer] : [];
    return new Transfer(outcome, written);
  },
});
