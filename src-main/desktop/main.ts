// First, because a test runner may need it before any other module has finished loading.
import './node18';
import { join, resolve } from 'node:path';
import { app } from 'electron';
import { TableSession } from '../engine/table-session';
import { Applying } from './applying';
import { Closing } from './closing';
import { Dialogs } from './dialogs';
import { setUpHardening } from './hardening';
import { KeptWorks } from './kept-works';
import { AppLanguage } from './language';
import { launchOf } from './launch-arguments';
import { setUpLaunchFiles } from './launch-files';
import { setUpMenu } from './menu';
import { setUpOffline } from './offline';
import { Projects } from './projects';
import { setUpProtocol } from './protocol';
import { setUpQuitting } from './quitting';
import { setUpRequests } from './requests';
import { runCommand } from './run-command';
import { samples } from './samples';
import { SettingsFile } from './settings';
import { Sources } from './sources';
import { MainWindow } from './window';

async function main(file: string | null): Promise<void> {
  const window = new MainWindow();
  const engine = new TableSession(
    (progress) => window.send('progress', progress),
    (table) => window.send('tableLost', table),
  );
  const applying = new Applying((progress) => window.send('progress', progress));
  const settings = new SettingsFile(join(app.getPath('userData'), 'settings.json'));
  const language = new AppLanguage(settings);
  const sources = new Sources(settings, samples());
  language.on('change', () => {
    sources.renameSamples(samples());
    window.send('language', language.current);
  });
  const dialogs = new Dialogs(window, settings);
  const kept = new KeptWorks(app.getPath('userData'), (works) => window.send('keptWorks', works));
  const projects = new Projects(sources, dialogs, kept);
  const closing = new Closing(window, projects, kept);

  setUpOffline();
  setUpHardening();
  setUpProtocol();
  setUpLaunchFiles(window, sources, file);
  setUpRequests({
    window,
    engine,
    settings,
    language,
    sources,
    dialogs,
    projects,
    kept,
    closing,
    applying,
  });
  setUpQuitting(engine, applying, kept);

  await app.whenReady();
  setUpMenu(window, sources, applying, language);
  window.create(settings, closing);
}

const launch = launchOf(process.argv, Boolean(process.defaultApp));
if ('command' in launch) {
  app.exit(runCommand(launch.command));
} else {
  const file = launch.file && resolve(launch.file);
  // A second launch hands its file to the first, so that one process owns the settings.
  if (app.requestSingleInstanceLock({ file })) void main(file);
  else app.quit();
}
