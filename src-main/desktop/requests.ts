import { basename } from 'node:path';
import type { Payload } from '../../src-shared/contract';
import { ProblemError, valueOf } from '../../src-shared/problem';
import { QUESTION_NAMES, type QuestionName } from '../../src-shared/questions';
import type { TableSession } from '../engine/table-session';
import type { Dialogs } from './dialogs';
import { handleRequests, type Handlers } from './ipc';
import type { SettingsFile } from './settings';
import type { Sources } from './sources';
import type { MainWindow } from './window';

interface Services {
  window: MainWindow;
  engine: TableSession;
  settings: SettingsFile;
  sources: Sources;
  dialogs: Dialogs;
}

/** What each request of the contract does. */
export function setUpRequests({ window, engine, settings, sources, dialogs }: Services): void {
  const questions = Object.fromEntries(
    QUESTION_NAMES.map((name) => [
      name,
      (payload: Payload<typeof name>) => engine.answer(name, payload).then(valueOf),
    ]),
  ) as Pick<Handlers, QuestionName>;

  handleRequests({
    start: () => ({ preferences: settings.current.preferences, launchSource: window.start() }),
    listSources: () => ({ recent: sources.recent, samples: sources.samples }),
    async chooseSource() {
      const path = await dialogs.chooseTable();
      return path === null ? null : sources.addFile(path);
    },
    adoptDroppedFile: ({ path }) => sources.addFile(path),
    adoptPastedText: ({ text }) => sources.addPastedText(text),
    savePreferences(preferences) {
      if (!settings.update({ preferences })) {
        throw new ProblemError('settingsNotSaved', { path: settings.path });
      }
    },

    async readTable({ source, reading }) {
      const entry = sources.entry(source);
      const outcome = await engine.readTable(entry.origin, reading);
      if (!outcome.ok && outcome.problem.code === 'fileMissing') sources.markMissing(entry);
      const read = valueOf(outcome);
      if ('table' in read) sources.markOpen(entry);
      return read;
    },
    cellPage: (payload) => engine.cellPage(payload).then(valueOf),
    histograms: (payload) => engine.histograms(payload).then(valueOf),
    analyse: (payload) => engine.analyse(payload).then(valueOf),
    async exportTable(payload) {
      if (!sources.open) throw new ProblemError('badRequest');
      const path = await dialogs.chooseExport(sources.open, payload.kind, payload.k);
      if (path === null) return null;
      return { ...valueOf(await engine.exportTable(payload, path)), fileName: basename(path) };
    },
    cancel: ({ job }) => void engine.cancel(job),
    ...questions,
    withdraw: (payload) => void engine.withdraw(payload),
  });
}
