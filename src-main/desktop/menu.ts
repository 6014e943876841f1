import { app, Menu, type MenuItemConstructorOptions as Item } from 'electron';
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '#shared/messages/language';
import type { CodesOf } from '#shared/messages/problem';
import { say } from '#shared/messages/say';
import type { MenuCommand } from '#shared/protocol/contract';
import type { AppLanguage } from './library/language';
import type { Sources } from './library/sources';
import type { Services } from './requests/services';
import { showAbout } from './window/about';
import type { MainWindow } from './window/window';

const SEPARATOR: Item = { type: 'separator' };
/** While a model is applied, the other commands would act on work that is out of sight. */
const APPLY_COMMANDS: MenuCommand[] = ['applyModel', 'exportReduced', 'exportRebuilt'];
const isMac = process.platform === 'darwin';
const onlyIf = (condition: boolean, ...items: Item[]) => (condition ? items : []);
/** Electron labels these in English only. */
const native = (role: CodesOf<'menu.role'>): Item => ({
  id: role,
  role,
  label: say(`menu.role.${role}`),
});

export function setUpMenu(services: Services): void {
  // A native menu cannot lose items, so it is built anew.
  const build = () => Menu.setApplicationMenu(Menu.buildFromTemplate(template(services)));
  build();
  for (const part of [services.sources, services.applying, services.language])
    part.on('change', build);
}

function template({ window, sources, applying, language }: Services): Item[] {
  const hasSubject = (id: MenuCommand) =>
    applying.hasModel ? APPLY_COMMANDS.includes(id) : sources.open !== null;
  const command = (id: MenuCommand, accelerator?: string): Item => ({
    id,
    label: say(`menu.${id}`),
    accelerator,
    enabled: id === 'open' || id === 'showManual' || hasSubject(id),
    click: () => window.send('command', id),
  });
  const about: Item = { id: 'about', label: say('menu.about'), click: () => showAbout(window) };

  return [
    ...onlyIf(isMac, {
      label: app.name,
      submenu: [
        about,
        SEPARATOR,
        native('services'),
        SEPARATOR,
        native('hide'),
        native('hideOthers'),
        native('unhide'),
        SEPARATOR,
        native('quit'),
      ],
    }),
    {
      label: say('menu.file'),
      submenu: [
        command('open', 'CmdOrCtrl+O'),
        { id: 'openRecent', label: say('menu.openRecent'), submenu: recentItems(window, sources) },
        SEPARATOR,
        command('saveProject', 'CmdOrCtrl+S'),
        command('saveProjectAs', 'CmdOrCtrl+Shift+S'),
        command('saveModel'),
        command('applyModel'),
        SEPARATOR,
        command('exportReduced', 'CmdOrCtrl+E'),
        command('exportRebuilt', 'CmdOrCtrl+Shift+E'),
        command('exportTables'),
        SEPARATOR,
        command('saveReport'),
        command('saveReportPdf', 'CmdOrCtrl+P'),
        SEPARATOR,
        native(isMac ? 'close' : 'quit'),
      ],
    },
    {
      label: say('menu.edit'),
      submenu: [
        command('undo', 'CmdOrCtrl+Z'),
        command('redo', process.platform === 'win32' ? 'Ctrl+Y' : 'CmdOrCtrl+Shift+Z'),
        SEPARATOR,
        native('cut'),
        native('copy'),
        command('copyCommand', 'CmdOrCtrl+Shift+C'),
        native('paste'),
        native('selectAll'),
      ],
    },
    {
      label: say('menu.view'),
      submenu: [
        command('showData', 'CmdOrCtrl+1'),
        command('showPrepare', 'CmdOrCtrl+2'),
        command('showReduce', 'CmdOrCtrl+3'),
        command('showCompare', 'CmdOrCtrl+4'),
        command('showExplore', 'CmdOrCtrl+5'),
        SEPARATOR,
        native('resetZoom'),
        native('zoomIn'),
        // On most keyboards "+" needs Shift, which people leave out.
        { ...native('zoomIn'), id: undefined, accelerator: 'CmdOrCtrl+=', visible: false },
        native('zoomOut'),
        SEPARATOR,
        native('togglefullscreen'),
        SEPARATOR,
        { id: 'language', label: say('menu.language'), submenu: languageItems(language) },
        ...onlyIf(!app.isPackaged, SEPARATOR, native('reload'), native('toggleDevTools')),
      ],
    },
    ...onlyIf(isMac, {
      ...native('windowMenu'),
      submenu: [native('minimize'), native('zoom'), SEPARATOR, native('front')],
    }),
    { label: say('menu.help'), submenu: [command('showManual', 'F1'), ...onlyIf(!isMac, about)] },
  ];
}

function languageItems(language: AppLanguage): Item[] {
  const item = (choice: Language | undefined, label: string): Item => ({
    id: `language.${choice ?? 'system'}`,
    type: 'radio',
    label,
    checked: choice === language.chosen,
    click: () => language.choose(choice),
  });
  return [
    item(undefined, say('menu.language.system')),
    ...LANGUAGES.map((choice) => item(choice, LANGUAGE_NAMES[choice])),
  ];
}

function recentItems(window: MainWindow, sources: Sources): Item[] {
  const files = sources.recent.map((source, position): Item => ({
    id: `recent${position}`,
    // A single "&" would mark a shortcut letter and vanish.
    label: `${source.name}  —  ${source.detail}`.replaceAll('&', '&&'),
    click: () => window.open(source),
  }));
  const clear: Item = {
    id: 'clearRecent',
    label: say('menu.clearRecent'),
    enabled: files.length > 0,
    click: () => sources.clearRecent(),
  };
  return [...files, ...onlyIf(files.length > 0, SEPARATOR), clear];
}
