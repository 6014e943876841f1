import { join } from 'node:path';
import { app, BrowserWindow, nativeTheme, screen } from 'electron';
import type { Events, Source } from '../../src-shared/contract';
import { ICON } from './icon';
import { PAGE_URL } from './page';
import type { SettingsFile } from './settings';

const DEFAULT_SIZE = { width: 1440, height: 900, isMaximized: false };
const MINIMUM_SIZE = { width: 1024, height: 700 };

/** The app's one window. It can be spoken to before it exists and after it has closed. */
export class MainWindow {
  private window: BrowserWindow | null = null;
  private listening = false;
  private waitingSource: Source | null = null;

  create(settings: SettingsFile): void {
    const size = settings.current.window ?? DEFAULT_SIZE;
    const room = screen.getPrimaryDisplay().workAreaSize;
    const window = new BrowserWindow({
      width: Math.min(size.width, room.width),
      height: Math.min(size.height, room.height),
      minWidth: Math.min(MINIMUM_SIZE.width, room.width),
      minHeight: Math.min(MINIMUM_SIZE.height, room.height),
      title: app.name,
      icon: ICON,
      // What shows while the window is resized faster than the page can follow.
      backgroundColor: nativeTheme.shouldUseDarkColors ? '#12151d' : '#f4f5f9',
      show: false,
      webPreferences: {
        preload: join(__dirname, 'preload.cjs'),
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        spellcheck: false,
        devTools: !app.isPackaged,
      },
    });
    window.once('ready-to-show', () => {
      if (size.isMaximized) window.maximize();
      window.show();
    });
    window.once('close', () => {
      const { width, height } = window.getNormalBounds();
      settings.update({ window: { width, height, isMaximized: window.isMaximized() } });
    });
    window.once('closed', () => (this.window = null));
    // The first screen then offers the work that was kept.
    window.webContents.on('render-process-gone', (_event, { reason }) => {
      if (!this.listening || reason === 'clean-exit') return;
      this.listening = false;
      setImmediate(() => this.window?.reload());
    });
    this.window = window;
    void window.loadURL(PAGE_URL.href);
  }

  /** For dialogs, which only the window itself can ask for. */
  get native(): BrowserWindow {
    if (!this.window) throw new Error('The window is closed');
    return this.window;
  }

  send<Name extends keyof Events>(event: Name, value: Events[Name]): void {
    this.window?.webContents.send(event, value);
  }

  /** Has the page open a source: now, or as soon as it starts. */
  open(source: Source): void {
    if (this.listening) this.send('openSource', source);
    else this.waitingSource = source;
  }

  /** Notes that the page is listening, and hands over the source that waited for it. */
  start(): Source | null {
    const source = this.waitingSource;
    this.listening = true;
    this.waitingSource = null;
    return source;
  }

  bringToFront(): void {
    if (this.window?.isMinimized()) this.window.restore();
    this.window?.focus();
  }
}
