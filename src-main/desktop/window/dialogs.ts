import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { app, dialog, type OpenDialogOptions } from 'electron';
import { ProblemError } from '#shared/messages/problem';
import { say } from '#shared/messages/say';
import {
  EXTENSIONS,
  isNamedAs,
  namedAs,
  TABLE_EXTENSIONS,
  type FileKind,
} from '#shared/stored/file-kinds';
import { exportName } from '#engine/export/export-name';
import { storedKindOf } from '#engine/io/stored/stored-kind';
import { refuseOverwritingInput } from '#engine/io/write/write-atomically';
import type { SettingsFile } from '#main/desktop/library/settings';
import { userPath, type SourceEntry } from '#main/desktop/library/sources';
import type { MainWindow } from './window';

const SAMPLES_FOLDER = 'scree-samples';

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
    const stored = orStored ? [...EXTENSIONS.project, ...EXTENSIONS.model] : [];
    const extensions = [...TABLE_EXTENSIONS, ...stored];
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
    const detail = say('dialog.movedDetail', { path: oldPath });
    const wantsTo = await this.confirm(say('dialog.moved', { name }), detail, say('dialog.locate'));
    return wantsTo ? this.chooseFile({ title: say('dialog.find', { name }) }) : null;
  }

  /**
   * Offers the input's name with `suffix`, so that it is never the input's own, and `others` as
   * further types. A name that suits none of the types is given the extension of `target`.
   */
  async chooseTarget(
    input: SourceEntry,
    target: FileKind,
    suffix = '',
    others: FileKind[] = [],
  ): Promise<string | null> {
    const [extension] = EXTENSIONS[target];
    const { canceled, filePath } = await dialog.showSaveDialog(this.window.native, {
      title: say('dialog.save'),
      defaultPath: join(
        this.folderFor(input),
        exportName(input.source.name, `${suffix}.${extension}`),
      ),
      properties: ['createDirectory', 'showOverwriteConfirmation'],
      filters: [target, ...others].map((each) => ({
        name: say(`dialog.target.${each}`),
        extensions: [EXTENSIONS[each][0]],
      })),
    });
    if (canceled || !filePath) return null;
    const isOther = others.some((other) => isNamedAs(filePath, other));
    const path = isOther ? filePath : namedAs(filePath, target);
    for (const each of new Set([filePath, path])) {
      await refuseOverwritingInput(input.origin, each);
      const kind = existsSync(each) ? await storedKindOf(each) : null;
      if (kind && kind !== target) throw new ProblemError('overwritesStored', { path: each, kind });
    }
    if (path !== filePath && !(await this.mayWrite([path]))) return null;
    this.noteFolder(input, dirname(path));
    return path;
  }

  /** Asks before files are replaced that no save dialog has named. */
  async mayWrite(files: string[]): Promise<boolean> {
    const taken = files.filter((file) => existsSync(file)).map((file) => basename(file));
    const question = say('dialog.replace', { count: taken.length });
    return taken.length === 0 || this.confirm(question, taken.join('\n'), say('dialog.replaceYes'));
  }

  async chooseFolder(input: SourceEntry): Promise<string | null> {
    const folder = await this.askForFolder(say('dialog.exportHere'), this.folderFor(input));
    if (folder !== null) this.noteFolder(input, folder);
    return folder;
  }

  /** The next dialog starts there, where a sample's second file then lies. */
  async chooseFolderForSamples(): Promise<string | null> {
    const parent = await this.askForFolder(say('samples.saveHere'), this.lastFolder);
    if (parent === null) return null;
    const folder = basename(parent) === SAMPLES_FOLDER ? parent : join(parent, SAMPLES_FOLDER);
    this.settings.update({ lastFolder: folder });
    return folder;
  }

  async confirm(message: string, detail: string, yes: string): Promise<boolean> {
    const buttons = [yes, say('work.cancel')];
    const options = { type: 'question' as const, message, detail, buttons, cancelId: 1 };
    return (await dialog.showMessageBox(this.window.native, options)).response === 0;
  }

  private async askForFolder(buttonLabel: string, defaultPath: string): Promise<string | null> {
    const { canceled, filePaths } = await dialog.showOpenDialog(this.window.native, {
      title: say('dialog.folder'),
      buttonLabel,
      defaultPath,
      properties: ['openDirectory', 'createDirectory'],
    });
    return canceled ? null : filePaths[0];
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
