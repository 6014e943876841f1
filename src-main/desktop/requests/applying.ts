import { valueOf } from '#shared/messages/problem';
import type { Handlers } from './ipc';
import type { Services } from './services';

export const applyingHandlers = ({ engine, applying, sources, dialogs }: Services) =>
  ({
    async chooseNewRows() {
      const path = await dialogs.chooseTable(false);
      return path === null ? null : sources.addFile(path);
    },
    async takeModel(payload) {
      const { origin } = sources.requireOpen();
      return applying.hold(valueOf(await engine.takeModel(payload)), origin);
    },
    applyModel(payload) {
      const { entry, reading } = sources.toRead(payload);
      return applying.read(entry, reading);
    },
    judgeApplied: (payload) =>
      applying.engine.onTable(payload.table)('judgeApplied', payload).then(valueOf),
    releaseModel: () => void applying.release(),
  }) satisfies Partial<Handlers>;
