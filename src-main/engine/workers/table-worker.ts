import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import { outcomeOf } from '../../../src-shared/problem';
import { TableService } from '../table-service';
import { endpointOf, type TableCall } from './table-thread';

if (parentPort) {
  const port = parentPort;
  const service = new TableService((progress) => port.postMessage({ progress }));
  const call: TableCall = (method, ...args) =>
    outcomeOf(() => Reflect.apply(service[method], service, args) as never);
  expose(call, endpointOf(port));
}
