import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import { outcomeOf } from '#shared/messages/problem';
import { lowerPriority } from '#engine/runtime/lower-priority';
import { TableService } from './table-service';
import { endpointOf, type TableCall } from './table-thread';

if (parentPort) {
  lowerPriority('PRIORITY_BELOW_NORMAL');
  const port = parentPort;
  const service = new TableService((progress) => port.postMessage({ progress }));
  const call: TableCall = (method, ...args) =>
    outcomeOf(() => Reflect.apply(service[method], service, args) as never);
  expose(call, endpointOf(port));
}
