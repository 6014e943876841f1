// First, because a test runner may need it before any other module has finished loading.
import './platform/node18';
import { join, resolve } from 'node:path';
import { app } from 'electron';
import { Engine } from '#engine/service/engine';
import { Applying } from './work/applying';
import { Closing } from './work/closing';
import { Dialogs } from './window/dialogs';
import { setUpHardening } from './platform/hardening';
import { KeptWorks } from './library/kept-works';
import { AppLanguage } from './library/language';
import { launchOf } from './platform/launch-arguments';
import { setUpLaunchFiles } from './window/launch-files';
import { setUpMenu } from './menu';
import { setUpOffline } from './platform/offline';
import { Projects } from './work/projects';
import { setUpProtocol } from './platform/protocol';
import { setUpQuitting } from './work/quitting';
import { setUpRequests } from './requests/requests';
import { runCommand } from './platform/run-command';
import { samples } from './library/samples';
import { SettingsFile } from './library/settings';
import { Sources } from './library/sources';
import { MainWindow } from './window/window';

async function main(file: string | null): Promise<void> {
  const window = new MainWindow();
  const engine = new Engine(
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
  const services = {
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
  };

  setUpOffline();
  setUpHardening();
  setUpProtocol();
  setUpLaunchFiles(window, sources, file);
  setUpRequests(services);
  setUpQuitting(engine, applying, kept);

  await app.whenReady();
  setUpMenu(services);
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
