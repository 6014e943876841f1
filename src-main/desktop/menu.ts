import { app, Menu, type MenuItemConstructorOptions as Item } from 'electron';
import type { MenuCommand } from '../../src-shared/contract';
import { say } from '../../src-shared/messages/say';
import { showAbout } from './about';
import type { Applying } from './applying';
import type { Sources } from './sources';
import type { MainWindow } from './window';

const SEPARATOR: Item = { type: 'separator' };
/** While a model is applied, the other commands would act on work that is out of sight. */
const APPLY_COMMANDS: MenuCommand[] = ['applyModel', 'exportReduced', 'exportRebuilt'];
const isMac = process.platform === 'darwin';
const onlyIf = (condition: boolean, ...items: Item[]) => (condition ? items : []);

export function setUpMenu(window: MainWindow, sources: Sources, applying: Applying): void {
  // A native menu cannot lose items, so it is built anew.
  const build = () =>
    Menu.setApplicationMenu(Menu.buildFromTemplate(template(window, sources, applying)));
  build();
  sources.on('change', build);
  applying.on('change', build);
}

function template(window: MainWindow, sources: Sources, applying: Applying): Item[] {
  const hasSubject = (id: MenuCommand) =>
    applying.hasModel ? APPLY_COMMANDS.includes(id) : sources.open !== null;
  const command = (id: MenuCommand, accelerator?: string): Item => ({
    id,
    label: say(`menu.${id}`),
    accelerator,
    enabled: id === 'open' || id === 'showGuide' || hasSubject(id),
    click: () => window.send('command', id),
  });
  const about: Item = { id: 'about', label: say('menu.about'), click: () => showAbout(window) };

  return [
    ...onlyIf(isMac, {
      label: app.name,
      submenu: [
        about,
        SEPARATOR,
        { role: 'services' },
        SEPARATOR,
        { role: 'hide' },
        { role: 'hideOthers' },
        { role: 'unhide' },
        SEPARATOR,
        { role: 'quit' },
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
        { role: isMac ? 'close' : 'quit' },
      ],
    },
    {
      label: say('menu.edit'),
      submenu: [
        command('undo', 'CmdOrCtrl+Z'),
        command('redo', process.platform === 'win32' ? 'Ctrl+Y' : 'CmdOrCtrl+Shift+Z'),
        SEPARATOR,
        { role: 'cut' },
        { role: 'copy' },
        command('copyCommand', 'CmdOrCtrl+Shift+C'),
        { role: 'paste' },
        { role: 'selectAll' },
      ],
    },
    {
      label: say('menu.view'),
      submenu: [
        command('showData', 'CmdOrCtrl+1'),
        command('showReduce', 'CmdOrCtrl+2'),
        command('showCompare', 'CmdOrCtrl+3'),
        command('showExplore', 'CmdOrCtrl+4'),
        SEPARATOR,
        { id: 'resetZoom', role: 'resetZoom' },
        { id: 'zoomIn', role: 'zoomIn' },
        // On most keyboards "+" needs Shift, which people leave out.
        { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
        { id: 'zoomOut', role: 'zoomOut' },
        SEPARATOR,
        { role: 'togglefullscreen' },
        ...onlyIf(!app.isPackaged, SEPARATOR, { role: 'reload' }, { role: 'toggleDevTools' }),
      ],
    },
    ...onlyIf(isMac, { role: 'windowMenu' }),
    { label: say('menu.help'), submenu: [command('showGuide', 'F1'), ...onlyIf(!isMac, about)] },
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
