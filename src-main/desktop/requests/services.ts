import type { Engine } from '#engine/service/engine';
import type { KeptWorks } from '#main/desktop/library/kept-works';
import type { AppLanguage } from '#main/desktop/library/language';
import type { SettingsFile } from '#main/desktop/library/settings';
import type { Sources } from '#main/desktop/library/sources';
import type { Dialogs } from '#main/desktop/window/dialogs';
import type { MainWindow } from '#main/desktop/window/window';
import type { Applying } from '#main/desktop/work/applying';
import type { Closing } from '#main/desktop/work/closing';
import type { Projects } from '#main/desktop/work/projects';

/** What the handlers of requests work with. */
export interface Services {
  window: MainWindow;
  engine: Engine;
  settings: SettingsFile;
  language: AppLanguage;
  sources: Sources;
  dialogs: Dialogs;
  projects: Projects;
  kept: KeptWorks;
  closing: Closing;
  applying: Applying;
}

/** The engine that holds this analysis. */
export const engineOf = ({ engine, applying }: Services, analysis?: number): Engine =>
  applying.owns(analysis) ? applying.engine : engine;
