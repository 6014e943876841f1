import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { say } from '../../src-shared/messages/say';
import { valueOf } from '../../src-shared/problem';
import { choicePaths } from '../engine/choice-paths';
import { refuseOverwritingInput, writeAtomically } from '../engine/files/write-atomically';
import { exportName } from './export-name';
import type { Handlers } from './ipc';
import type { Services } from './services';

/** The requests that write a file where the user says. */
export const savingHandlers = ({ engine, sources, dialogs }: Services) =>
  ({
    async exportTable(payload) {
      const path = await dialogs.chooseTarget(
        sources.requireOpen(),
        'csv',
        `-${payload.kind}-k${payload.k}`,
      );
      if (path === null) return null;
      return {
        ...valueOf(await engine.write('exportTable', payload, path)),
        fileName: basename(path),
      };
    },

    async exportChoices(payload) {
      const input = sources.requireOpen();
      const folder = await dialogs.chooseFolder(input);
      if (folder === null) return null;
      const path = join(folder, exportName(input.source.name, '-reduced.csv'));
      const { reduced, summary } = choicePaths(path, payload.ks);
      const files = [...reduced, summary];
      const taken = files.filter((file) => existsSync(file)).map((file) => basename(file));
      const question = say('dialog.replace', { count: taken.length });
      if (
        taken.length > 0 &&
        !(await dialogs.confirm(question, taken.join('\n'), say('dialog.replaceYes')))
      )
        return null;
      const notes = valueOf(await engine.write('exportChoices', payload, path));
      return { fileNames: files.map((file) => basename(file)), notes };
    },

    async saveModel(payload) {
      const path = await dialogs.chooseTarget(
        sources.requireOpen(),
        'model',
        `-k${payload.k}.model`,
      );
      if (path === null) return null;
      valueOf(await engine.write('saveModel', payload, path));
      return { fileName: basename(path) };
    },

    async saveFigure({ title, format, bytes }) {
      const input = sources.requireOpen();
      const suffix = `-${title
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]+/gu, '-')
        .slice(0, 60)}`;
      const path = await dialogs.chooseTarget(input, format, suffix.replace(/-$/, ''));
      if (path === null) return null;
      await refuseOverwritingInput(input.origin, path);
      await writeAtomically(path, [bytes]);
      return { fileName: basename(path) };
    },
  }) satisfies Partial<Handlers>;
