import { app, dialog } from 'electron';
import { say } from '#shared/messages/say';
import { resource } from '#engine/runtime/resource';
import { samples } from '#main/desktop/library/samples';
import { ICON } from '#main/desktop/platform/icon';
import type { MainWindow } from './window';

/** A message box, because Electron's own About panel leaves out the credits on Linux. */
export function showAbout(window: MainWindow): void {
  const credits = samples().map(({ name, credit }) =>
    say('about.credit', { name, credit: credit ?? '' }),
  );
  void dialog.showMessageBox(window.native, {
    title: say('menu.about'),
    icon: ICON,
    buttons: [say('common.close')],
    message: `${app.name} ${app.getVersion()}`,
    detail: [
      say('about.summary'),
      say('about.runtime', { version: process.versions.electron }),
      say('about.licences', { folder: resource('licences') }),
      '',
      say('about.samples'),
      ...credits,
    ].join('\n'),
  });
}
