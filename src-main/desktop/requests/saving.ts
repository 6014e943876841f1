import { basename, join } from 'node:path';
import { valueOf } from '#shared/messages/problem';
import { choicePaths, exportName, tablePaths } from '#engine/export/export-name';
import { refuseOverwritingInput, writeAtomically } from '#engine/io/write/write-atomically';
import { figurePdf } from './figure-pdf';
import type { Handlers } from './ipc';
import type { Services } from './services';

/** The requests that write a file where the user says. */
export const savingHandlers = ({ engine, sources, dialogs, applying }: Services) =>
  ({
    async exportTable(payload) {
      const newRows = applying.owns(payload.analysis) ? applying.input : null;
      const suffix = `-${payload.kind}${newRows ? '' : `-k${payload.k}`}`;
      const input = newRows ?? sources.requireOpen();
      const path = await dialogs.chooseTarget(input, 'csv', suffix, ['xlsx', 'parquet']);
      if (path === null) return null;
      for (const origin of [sources.open?.origin, applying.modelOrigin])
        if (origin) await refuseOverwritingInput(origin, path);
      const written = await (newRows ? applying.engine : engine).write(
        'exportTable',
        payload,
        path,
      );
      return { ...valueOf(written), fileName: basename(path) };
    },

    async exportChoices(payload) {
      const input = sources.requireOpen();
      const folder = await dialogs.chooseFolder(input);
      if (folder === null) return null;
      const path = join(folder, exportName(input.source.name, '-reduced.csv'));
      const { reduced, summary } = choicePaths(path, payload.ks);
      const files = [...reduced, summary];
      if (!(await dialogs.mayWrite(files))) return null;
      const notes = valueOf(await engine.write('exportChoices', payload, path));
      return { fileNames: files.map((file) => basename(file)), notes };
    },

    async exportTables(payload) {
      const { tables, form, k } = payload;
      const input = sources.requireOpen();
      const isOneFile = form !== 'csv' || tables.length === 1;
      const suffix = `-${tables.length === 1 ? tables[0] : 'tables'}-k${k}`;
      const chosen = await (isOneFile
        ? dialogs.chooseTarget(input, form, suffix)
        : dialogs.chooseFolder(input));
      if (chosen === null) return null;
      const path = isOneFile ? chosen : join(chosen, exportName(input.source.name, `-k${k}.csv`));
      const files = isOneFile ? [path] : tablePaths(path, tables);
      if (!isOneFile && !(await dialogs.mayWrite(files))) return null;
      const notes = valueOf(await engine.write('exportTables', payload, path));
      return { fileNames: files.map((file) => basename(file)), notes };
    },

    async saveModel(payload) {
      const input = sources.requireOpen();
      const path = await dialogs.chooseTarget(input, 'model', `-k${payload.k}.model`);
      if (path === null) return null;
      valueOf(await engine.write('saveModel', payload, path));
      return { fileName: basename(path) };
    },

    async saveFigure(figure) {
      const input = applying.input ?? sources.requireOpen();
      const words = figure.title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-');
      const suffix = `-${words.slice(0, 60)}`.replace(/-$/, '');
      const path = await dialogs.chooseTarget(input, figure.format, suffix);
      if (path === null) return null;
      const bytes = figure.format === 'pdf' ? await figurePdf(figure) : figure.bytes;
      await writeAtomically(path, [bytes]);
      return { fileName: basename(path) };
    },
  }) satisfies Partial<Handlers>;
