import { EventEmitter } from 'node:events';
import { app } from 'electron';
import { languageFor, type Language } from '#shared/messages/language';
import { speak } from '#shared/messages/speak';
import type { SettingsFile } from './settings';

/** The app's language: the one that the user chose, or else the system's. */
export class AppLanguage extends EventEmitter<{ change: [] }> {
  /** Chromium's `--lang` stands in for the system's list. */
  private readonly ofSystem = languageFor([
    app.commandLine.getSwitchValue('lang'),
    ...app.getPreferredSystemLanguages(),
  ]);

  constructor(private readonly settings: SettingsFile) {
    super();
    speak(() => this.current);
  }

  get chosen(): Language | undefined {
    return this.settings.current.language;
  }

  get current(): Language {
    return this.chosen ?? this.ofSystem;
  }

  choose(language: Language | undefined): void {
    this.settings.update({ language });
    this.emit('change');
  }
}
