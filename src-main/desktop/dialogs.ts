import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { app, dialog, type OpenDialogOptions } from 'electron';
import { say } from '../../src-shared/messages/say';
import { ProblemError } from '../../src-shared/problem';
import { PROJECT_EXTENSION } from '../../src-shared/stored/project';
import { exportName } from '../engine/export-name';
import { storedKindOf } from '../engine/stored/stored-kind';
import type { SettingsFile } from './settings';
import { userPath, type SourceEntry } from './sources';
import type { MainWindow } from './window';

const TABLE_EXTENSIONS = ['csv', 'tsv', 'txt', 'data', 'dat', 'gz', 'xlsx', 'parquet'];

/** The kinds of file that Scree writes, with their extensions. */
const TARGETS = {
  csv: 'csv',
  xlsx: 'xlsx',
  parquet: 'parquet',
  png: 'png',
  svg: 'svg',
  html: 'html',
  pdf: 'pdf',
  model: 'json',
  project: PROJECT_EXTENSION,
} as const;
export type Target = keyof typeof TARGETS;

/** The native dialogs. Each gives a path, or null when it is dismissed. */
export class Dialogs {
  /** Where the user last sent something made from this source. */
  private readonly exportFolders = new Map<number, string>();

  constructor(
    private readonly window: MainWindow,
    private readonly settings: SettingsFile,
  ) {}

  /** With `orStored`, a project or a model will do too. */
  chooseTable(orStored: boolean): Promise<string | null> {
    const extensions = [...TABLE_EXTENSIONS, ...(orStored ? [TARGETS.project, TARGETS.model] : [])];
    return this.chooseFile({
      title: say('dialog.open'),
      filters: [
        { name: say(orStored ? 'dialog.openable' : 'dialog.tables'), extensions },
        { name: say('dialog.allFiles'), extensions: ['*'] },
      ],
    });
  }

  async locate(oldPath: string): Promise<string | null> {
    const name = basename(oldPath.replaceAll('\\', '/'));
    const message = say('dialog.moved', { name });
    const wantsTo = await this.confirm(
      message,
      say('dialog.movedDetail', { path: oldPath }),
      say('dialog.locate'),
    );
    return wantsTo ? this.chooseFile({ title: say('dialog.find', { name }) }) : null;
  }

  /** Offers the input's name with `suffix`, so that it is never the input's own, and `others` as further types. */
  async chooseTarget(
    input: SourceEntry,
    target: Target,
    suffix = '',
    others: Target[] = [],
  ): Promise<string | null> {
    const extension = TARGETS[target];
    const { canceled, filePath } = await dialog.showSaveDialog(this.window.native, {
      title: say('dialog.save'),
      defaultPath: join(
        this.folderFor(input),
        exportName(input.source.name, `${suffix}.${extension}`),
      ),
      properties: ['createDirectory', 'showOverwriteConfirmation'],
      filters: [target, ...others].map((each) => ({
        name: say(`dialog.target.${each}`),
        extensions: [TARGETS[each]],
      })),
    });
    if (canceled || !filePath) return null;
    const kind = existsSync(filePath) ? await storedKindOf(filePath) : null;
    if (kind && kind !== target)
      throw new ProblemError('overwritesStored', { path: filePath, kind });
    this.noteFolder(input, dirname(filePath));
    return filePath;
  }

  async chooseFolder(input: SourceEntry): Promise<string | null> {
    const { canceled, filePaths } = await dialog.showOpenDialog(this.window.native, {
      title: say('dialog.folder'),
      buttonLabel: say('dialog.exportHere'),
      defaultPath: this.folderFor(input),
      properties: ['openDirectory', 'createDirectory'],
    });
    if (canceled) return null;
    this.noteFolder(input, filePaths[0]);
    return filePaths[0];
  }

  async confirm(message: string, detail: string, yes: string): Promise<boolean> {
    const buttons = [yes, say('work.cancel')];
    const options = { type: 'question' as const, message, detail, buttons, cancelId: 1 };
    return (await dialog.showMessageBox(this.window.native, options)).response === 0;
  }

  private async chooseFile(options: OpenDialogOptions): Promise<string | null> {
    const { canceled, filePaths } = await dialog.showOpenDialog(this.window.native, {
      defaultPath: this.lastFolder,
      properties: ['openFile'],
      ...options,
    });
    if (canceled) return null;
    this.settings.update({ lastFolder: dirname(filePaths[0]) });
    return filePaths[0];
  }

  /** Beside the input, until the user has exported it somewhere else. */
  private folderFor(input: SourceEntry): string {
    const inputPath = userPath(input);
    return (
      this.exportFolders.get(input.source.id) ?? (inputPath ? dirname(inputPath) : this.lastFolder)
    );
  }

  private noteFolder(input: SourceEntry, folder: string): void {
    this.exportFolders.set(input.source.id, folder);
    this.settings.update({ lastFolder: folder });
  }

  /** Electron's dialogs do not remember it themselves. */
  private get lastFolder(): string {
    return this.settings.current.lastFolder ?? app.getPath('documents');
  }
}
