import { join } from 'node:path';
import { app, BrowserWindow, dialog, nativeTheme, screen } from 'electron';
import type { Problem } from '#shared/messages/problem';
import { say } from '#shared/messages/say';
import type { Events, Replies, Source } from '#shared/protocol/contract';
import type { SettingsFile } from '#main/desktop/library/settings';
import { SEALED } from '#main/desktop/platform/hardening';
import { ICON } from '#main/desktop/platform/icon';
import { PAGE_URL } from '#main/desktop/platform/page';
import { whenShowable } from './when-showable';

const DEFAULT_SIZE = { width: 1440, height: 900, isMaximized: false };
const MINIMUM_SIZE = { width: 1024, height: 700 };

/** What shows while a window is resized faster than its page can follow. */
export const pageColour = () => (nativeTheme.shouldUseDarkColors ? '#12151d' : '#f4f5f9');

/** The window of the work. It can be spoken to before it exists and after it has closed. */
export class MainWindow {
  private window: BrowserWindow | null = null;
  private listening = false;
  private waitingSource: Source | null = null;
  private waitingProblem: Problem | null = null;

  create(
    settings: SettingsFile,
    closing: { hasQuestions: boolean; isAgreed(): Promise<boolean> },
  ): void {
    this.waitingProblem = settings.problem ?? null;
    const size = settings.current.window ?? DEFAULT_SIZE;
    const room = screen.getPrimaryDisplay().workAreaSize;
    const window = new BrowserWindow({
      width: Math.min(size.width, room.width),
      height: Math.min(size.height, room.height),
      minWidth: Math.min(MINIMUM_SIZE.width, room.width),
      minHeight: Math.min(MINIMUM_SIZE.height, room.height),
      title: app.name,
      icon: ICON,
      backgroundColor: pageColour(),
      show: false,
      webPreferences: {
        ...SEALED,
        preload: join(__dirname, 'preload.cjs'),
        devTools: !app.isPackaged,
      },
    });
    whenShowable(window, () => {
      if (size.isMaximized) window.maximize();
      window.show();
    });
    window.on('close', (event) => {
      const { width, height } = window.getNormalBounds();
      settings.update({ window: { width, height, isMaximized: window.isMaximized() } });
      if (!closing.hasQuestions) return;
      event.preventDefault();
      void closing.isAgreed().then((isAgreed) => isAgreed && this.window?.destroy());
    });
    window.once('closed', () => (this.window = null));
    window.webContents.on('render-process-gone', (_event, { reason }) => {
      if (reason !== 'clean-exit') setImmediate(() => this.recover());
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

  /** Notes that the page is listening, and hands over what waited for it. */
  start(): Pick<Replies['start'], 'launchSource' | 'problem'> {
    const waiting = { launchSource: this.waitingSource, problem: this.waitingProblem };
    this.listening = true;
    this.waitingSource = this.waitingProblem = null;
    return waiting;
  }

  bringToFront(): void {
    if (this.window?.isMinimized()) this.window.restore();
    this.window?.focus();
  }

  /** The first screen offers the work that was kept. A page that never started would crash again. */
  private recover(): void {
    if (!this.window) return;
    if (this.listening) {
      this.listening = false;
      this.waitingProblem = { code: 'windowCrashed', params: {} };
      this.window.reload();
    } else {
      dialog.showErrorBox(app.name, say('problem.windowCannotStart'));
      app.quit();
    }
  }
}
