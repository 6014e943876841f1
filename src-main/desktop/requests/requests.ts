import { ProblemError, valueOf } from '#shared/messages/problem';
import { say } from '#shared/messages/say';
import { payloadSchemas, type Payload, type RequestName } from '#shared/protocol/contract';
import { QUESTION_NAMES, type QuestionName } from '#shared/protocol/questions/questions';
import { copySamples } from '#engine/export/copy-samples';
import { stampOf } from '#engine/io/stored/fingerprint';
import { storedKindOf } from '#engine/io/stored/stored-kind';
import { userPath } from '#main/desktop/library/sources';
import { showManual } from '#main/desktop/window/manual';
import { applyingHandlers } from './applying';
import { checkedOnDisk, copyCommand } from './copy-command';
import { handleRequests, type Handlers } from './ipc';
import { saveReport } from './save-report';
import { savingHandlers } from './saving';
import { engineOf, type Services } from './services';

/** The requests that write a file for the user. */
const WRITING = (Object.keys(payloadSchemas) as RequestName[]).filter(
  (name) => /^(export|save)/.test(name) && name !== 'savePreferences',
);

/** What each request of the contract does. */
export function setUpRequests(services: Services): void {
  const { window, engine, settings, sources, dialogs, projects, kept, closing, applying } =
    services;
  const questions = Object.fromEntries(
    QUESTION_NAMES.map((name) => [
      name,
      (payload: Payload<typeof name>) =>
        engineOf(services, payload.analysis).answer(name, payload).then(valueOf),
    ]),
  ) as Pick<Handlers, QuestionName>;

  let lastIdentified = 0;

  const handlers: Handlers = {
    start() {
      applying.release();
      return { preferences: settings.current.preferences, ...window.start() };
    },
    currentLanguage: () => services.language.current,
    listSources: () => ({ recent: sources.recent, samples: sources.samples }),
    async saveSamples() {
      const folder = await dialogs.chooseFolderForSamples();
      return folder === null ? null : copySamples(folder);
    },
    showManual: ({ place }) => void showManual(window, place),
    async chooseSource() {
      const path = await dialogs.chooseTable(true);
      return path === null ? null : sources.addFile(path);
    },
    async chooseJoined() {
      const path = await dialogs.chooseTable(false);
      return path === null ? null : sources.addJoined(path);
    },
    adoptDroppedFile: ({ path }) => sources.addFile(path),
    adoptPastedText: ({ text }) => sources.addText(text, say('source.pasted')),
    savePreferences(preferences) {
      if (!settings.update({ preferences })) {
        throw new ProblemError('settingsNotSaved', { path: settings.path });
      }
    },

    async identifySource({ source }) {
      const ticket = ++lastIdentified;
      const path = userPath(sources.entry(source));
      const kind = path === null ? null : await storedKindOf(path);
      if (path === null || kind === null) return { kind: 'table' };
      if (kind === 'model') {
        const model = valueOf(await engine.readModel(path));
        if (ticket !== lastIdentified) throw new ProblemError('superseded');
        sources.addRecent(path);
        return { kind, model: applying.hold(model, { path }) };
      }
      const project = await projects.open(path);
      return project && { kind, ...project };
    },
    saveProject: (payload) => projects.save(payload),
    copyCommand: (payload) => copyCommand(services, payload),
    keepWork: (payload) => void projects.keep(payload),
    listKeptWorks: () => kept.list(),
    async restoreWork({ work }) {
      const restored = await projects.restore(work);
      return restored && { kind: 'project', ...restored };
    },
    async forgetWork({ work }) {
      const name = kept.labelOf(work)?.name ?? '';
      const question = say('kept.forgetQuestion', { name });
      if (await dialogs.confirm(question, say('kept.forgetDetail'), say('kept.forgetYes')))
        await kept.forget(work);
    },

    async readTable(payload) {
      const { entry, reading } = sources.toRead(payload);
      const stamping = Promise.all([
        'path' in entry.origin ? stampOf(entry.origin.path) : null,
        reading.join ? stampOf(reading.join) : null,
      ]);
      const outcome = await engine.readTable(entry.origin, reading);
      if (!outcome.ok && outcome.problem.code === 'fileMissing') sources.markMissing(entry);
      const read = valueOf(outcome);
      const [stamp, joinedStamp] = await stamping;
      if ('table' in read) sources.markOpen({ ...entry, table: read.table, stamp, joinedStamp });
      return { ...read, version: JSON.stringify(stamp) };
    },
    cellPage: (payload) => engine.onTable(payload.table)('cellPage', payload).then(valueOf),
    histograms: (payload) => engine.onTable(payload.table)('histograms', payload).then(valueOf),
    analyse: (payload) => engine.analyse(payload).then(valueOf),
    ...savingHandlers(services),
    ...applyingHandlers(services),
    cancel({ job }) {
      engine.cancel(job);
      applying.cancel(job);
    },
    saveReport: async (payload) => saveReport(services, await checkedOnDisk(services, payload)),
    ...questions,
    withdraw: (payload) => void engineOf(services, payload.analysis).onTable()('withdraw', payload),
  };
  const guarded = <Name extends RequestName>(name: Name) =>
    [name, closing.guarded(handlers[name])] as const;
  handleRequests({ ...handlers, ...Object.fromEntries(WRITING.map(guarded)) });
}
