import type { TableSession } from '../engine/table-session';
import type { Applying } from './applying';
import type { Closing } from './closing';
import type { Dialogs } from './dialogs';
import type { KeptWorks } from './kept-works';
import type { AppLanguage } from './language';
import type { Projects } from './projects';
import type { SettingsFile } from './settings';
import type { Sources } from './sources';
import type { MainWindow } from './window';

/** What the handlers of requests work with. */
export interface Services {
  window: MainWindow;
  engine: TableSession;
  settings: SettingsFile;
  language: AppLanguage;
  sources: Sources;
  dialogs: Dialogs;
  projects: Projects;
  kept: KeptWorks;
  closing: Closing;
  applying: Applying;
}
