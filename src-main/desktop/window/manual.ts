import { BrowserWindow, screen } from 'electron';
import { say } from '#shared/messages/say';
import { SEALED } from '#main/desktop/platform/hardening';
import { ICON } from '#main/desktop/platform/icon';
import { MANUAL_URL } from '#main/desktop/platform/page';
import { pageColour, type MainWindow } from './window';

const SIZE = { width: 980, height: 860 };

let manual: BrowserWindow | null = null;

/** In a window of its own, so that it can be read while its steps are followed. */
export function showManual(main: MainWindow, place: string): void {
  manual ??= create(main.native);
  // It fails only when a newer request overtakes it, or the window closes.
  manual.loadURL(MANUAL_URL + place.replace(/#|$/, '.html$&')).catch(() => {});
  if (manual.isMinimized()) manual.restore();
  manual.focus();
}

function create(main: BrowserWindow): BrowserWindow {
  const room = screen.getDisplayMatching(main.getBounds()).workArea;
  const width = Math.min(SIZE.width, room.width);
  const window = new BrowserWindow({
    x: room.x + room.width - width,
    y: room.y,
    width,
    height: Math.min(SIZE.height, room.height),
    minWidth: 420,
    minHeight: 320,
    title: say('manual.title'),
    icon: ICON,
    backgroundColor: pageColour(),
    autoHideMenuBar: true,
    webPreferences: SEALED,
  });
  // Or else the app would live on without its main window.
  const close = () => window.destroy();
  main.once('closed', close);
  window.once('closed', () => {
    main.off('closed', close);
    manual = null;
  });
  return window;
}
