import { dirname, join } from 'node:path';
import { app, dialog } from 'electron';
import { say } from '../../src-shared/messages/say';
import type { ExportKind } from '../../src-shared/table/settings';
import { exportName } from './export-name';
import type { SettingsFile } from './settings';
import { userPath, type SourceEntry } from './sources';
import type { MainWindow } from './window';

const TABLE_EXTENSIONS = ['csv', 'tsv', 'txt', 'data', 'dat', 'gz', 'xlsx', 'parquet'];

/** The native file dialogs. Each gives a path, or null when it is dismissed. */
export class Dialogs {
  /** Where the user last sent an export of this source. */
  private readonly exportFolders = new WeakMap<SourceEntry, string>();

  constructor(
    private readonly window: MainWindow,
    private readonly settings: SettingsFile,
  ) {}

  async chooseTable(): Promise<string | null> {
    const { canceled, filePaths } = await dialog.showOpenDialog(this.window.native, {
      title: say('dialog.open'),
      defaultPath: this.lastFolder,
      properties: ['openFile'],
      filters: [
        { name: say('dialog.tables'), extensions: TABLE_EXTENSIONS },
        { name: say('dialog.allFiles'), extensions: ['*'] },
      ],
    });
    if (canceled) return null;
    this.settings.update({ lastFolder: dirname(filePaths[0]) });
    return filePaths[0];
  }

  /** Starts beside the input, until the user has exported it somewhere else. */
  async chooseExport(input: SourceEntry, kind: ExportKind, k: number): Promise<string | null> {
    const inputPath = userPath(input);
    const folder =
      this.exportFolders.get(input) ?? (inputPath ? dirname(inputPath) : this.lastFolder);
    const { canceled, filePath } = await dialog.showSaveDialog(this.window.native, {
      title: say('dialog.export', { kind }),
      defaultPath: join(folder, exportName(input.source.name, kind, k)),
      properties: ['createDirectory', 'showOverwriteConfirmation'],
      filters: [{ name: say('dialog.csv'), extensions: ['csv'] }],
    });
    if (canceled || !filePath) return null;
    this.exportFolders.set(input, dirname(filePath));
    this.settings.update({ lastFolder: dirname(filePath) });
    return filePath;
  }

  /** Electron's dialogs do not remember it themselves. */
  private get lastFolder(): string {
    return this.settings.current.lastFolder ?? app.getPath('documents');
  }
}
