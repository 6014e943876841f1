import { constants, getPriority, setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import { outcomeOf } from '#shared/messages/problem';
import { TableService } from './table-service';
import { endpointOf, type TableCall } from './table-thread';

if (parentPort) {
  yieldToWindow();
  const port = parentPort;
  const service = new TableService((progress) => port.postMessage({ progress }));
  const call: TableCall = (method, ...args) =>
    outcomeOf(() => Reflect.apply(service[method], service, args) as never);
  expose(call, endpointOf(port));
}

/** On Linux a priority is a thread's own, and passes to those it starts. Elsewhere it is the app's. */
function yieldToWindow(): void {
  if (process.platform !== 'linux') return;
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
}
