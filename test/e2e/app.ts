import { mkdir, mkdtemp, readdir, readFile, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  _electron,
  test as base,
  expect,
  type ElectronApplication,
  type Page,
} from '@playwright/test';
import type { FileFilter } from 'electron';
import { isUnderXvfb, ownDisplay } from '../../scripts/lib/display.mjs';
import { ROOT } from '../../scripts/lib/paths.mjs';
import { startChromium, type Chromium } from './chromium/chromium';

export { expect };

const QUIT_PATIENCE_MS = 30_000;

export interface DialogShown {
  title?: string;
  defaultPath?: string;
  filters?: FileFilter[];
  message?: string;
  buttons?: string[];
}

/** Notes what the dialogs were asked, in the main process. */
type DialogLog = typeof globalThis & { dialogsShown?: DialogShown[] };

/** The program and arguments that start the app: the packaged one, or else the one in dist/. */
export function appCommand(profile: string, file?: string) {
  const { SCREE_PACKAGED_APP: packaged, SCREE_ELECTRON: electron } = process.env;
  const executablePath = packaged ?? electron;
  if (!executablePath) throw new Error('Run these tests with "npm run test:e2e".');
  const args = [
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    `--user-data-dir=${profile}`,
    '--lang=en-GB',
    ...(packaged ? [] : [ROOT]),
    ...(file ? [file] : []),
  ];
  return { executablePath, args };
}

/** All the kept works that have reached the disk. */
export async function keptText(profile: string): Promise<string> {
  const names = (await readdir(profile)).filter((name) => name.endsWith('.scree'));
  return (await Promise.all(names.map((name) => readFile(join(profile, name), 'utf8')))).join('');
}

/** The real app. Only the native dialogs, which Playwright cannot reach, are stood in for. */
export class App {
  constructor(
    readonly electron: ElectronApplication,
    readonly window: Page,
  ) {}

  /** From now on the open dialog answers with this path, or is dismissed on null. */
  answerOpenDialog(path: string | null): Promise<void> {
    return this.answerDialog('showOpenDialog', { canceled: !path, filePaths: path ? [path] : [] });
  }

  /** From now on the save dialog answers with this path, or is dismissed on null. */
  answerSaveDialog(path: string | null): Promise<void> {
    return this.answerDialog('showSaveDialog', { canceled: !path, filePath: path ?? '' });
  }

  /** From now on a question is answered with its first button, or else with Cancel. */
  answerQuestion(isYes: boolean): Promise<void> {
    return this.answerDialog('showMessageBox', { response: isYes ? 0 : 1 });
  }

  /** Closes the window as its own button does, and gives `answer` to what is asked. */
  async closeWindow(answer: string): Promise<void> {
    await this.electron.evaluate(({ dialog, BrowserWindow }, answer) => {
      const showMessageBox = (_parent: unknown, options: DialogShown) => {
        ((globalThis as DialogLog).dialogsShown ??= []).push(options);
        const buttons = options.buttons ?? [];
        const response = buttons.includes(answer) ? buttons.indexOf(answer) : buttons.length - 1;
        return Promise.resolve({ response });
      };
      Object.assign(dialog, { showMessageBox });
      setImmediate(() => BrowserWindow.getAllWindows()[0].close());
    }, answer);
  }

  async lastQuestion(): Promise<string | undefined> {
    return (await this.dialogsShown()).at(-1)?.message;
  }

  dialogsShown(): Promise<DialogShown[]> {
    return this.electron.evaluate(() => (globalThis as DialogLog).dialogsShown ?? []);
  }

  /** Clicks the item with this id, such as a `MenuCommand`, once it is there and enabled. */
  async clickMenu(id: string): Promise<void> {
    const tryClick = () =>
      this.electron.evaluate(({ Menu, BrowserWindow }, id) => {
        const item = Menu.getApplicationMenu()?.getMenuItemById(id);
        const [window] = BrowserWindow.getAllWindows();
        if (item?.enabled) item.click(undefined, window, window.webContents);
        return item?.enabled;
      }, id);
    await expect.poll(tryClick, `The menu item "${id}" is enabled`).toBe(true);
  }

  /** Sets the size of the page, without the window's frame. */
  async resize(width: number, height: number): Promise<void> {
    await this.electron.evaluate(
      ({ BrowserWindow }, [width, height]) =>
        BrowserWindow.getAllWindows()[0].setContentSize(width, height),
      [width, height],
    );
    await this.window.waitForFunction((width) => innerWidth === width, width);
  }

  /** An app that does not quit is killed, so that it fails one test and holds up no other. */
  async close(): Promise<void> {
    let isHung = false;
    const patience = setTimeout(() => {
      isHung = true;
      this.electron.process().kill('SIGKILL');
    }, QUIT_PATIENCE_MS);
    // The answer before Cancel is the one that closes at once. The app may have ended already.
    await this.electron
      .evaluate(({ dialog }) => {
        const showMessageBox = (_parent: unknown, { cancelId }: { cancelId: number }) =>
          Promise.resolve({ response: cancelId - 1 });
        Object.assign(dialog, { showMessageBox });
      })
      .catch(() => {});
    await this.electron.close().finally(() => clearTimeout(patience));
    expect(isHung, 'The app hung on quitting').toBe(false);
  }

  private answerDialog(
    method: 'showOpenDialog' | 'showSaveDialog' | 'showMessageBox',
    answer: object,
  ) {
    return this.electron.evaluate(
      ({ dialog }, { method, answer }) => {
        const show = (_parent: unknown, options: DialogShown) => {
          ((globalThis as DialogLog).dialogsShown ??= []).push(options);
          return Promise.resolve(answer);
        };
        Object.assign(dialog, { [method]: show });
      },
      { method, answer },
    );
  }
}

interface Fixtures {
  /** With `test.use`: the file that `app` is launched with. */
  launchFile: string | undefined;
  /** An empty folder for the test's own files. */
  folder: string;
  /** The app's folder of settings: new for each test, and kept between its launches. */
  profile: string;
  /** Any left here fail the test. One that provokes errors takes them out. */
  consoleErrors: string[];
  /** For a test that makes its launch file first, or restarts the app. */
  launch: (file?: string) => Promise<App>;
  app: App;
  window: Page;
}

interface WorkerFixtures {
  display: void;
  /** Only in `npm run test:chromium`, where it shows the page in Electron's place. */
  chromium: Chromium | undefined;
}

export const test = base.extend<Fixtures & { scratch: string }, WorkerFixtures>({
  display: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from this pattern.
    async ({}, use) => {
      const end = isUnderXvfb() ? await ownDisplay() : undefined;
      await use();
      end?.();
    },
    { scope: 'worker', auto: true },
  ],

  chromium: [
    // eslint-disable-next-line no-empty-pattern -- As above.
    async ({}, use, { project }) => {
      const chromium = project.name === 'chromium' ? await startChromium() : undefined;
      await use(chromium);
      await chromium?.close();
    },
    { scope: 'worker' },
  ],

  launchFile: [undefined, { option: true }],

  // eslint-disable-next-line no-empty-pattern -- As above.
  scratch: async ({}, use) => {
    const scratch = await realpath(await mkdtemp(join(tmpdir(), 'scree-')));
    await use(scratch);
    await rm(scratch, { recursive: true, force: true, maxRetries: 5 });
  },
  folder: async ({ scratch }, use) => use(await newFolder(scratch, 'files')),
  profile: async ({ scratch }, use) => use(await newFolder(scratch, 'profile')),

  // eslint-disable-next-line no-empty-pattern -- As above.
  consoleErrors: async ({}, use) => {
    const errors: string[] = [];
    await use(errors);
    expect(errors, 'Errors in the window').toEqual([]);
  },

  launch: async ({ profile, consoleErrors, chromium }, use) => {
    const launched: App[] = [];
    await use(async (file) => {
      const env = { ...process.env, SCREE_DEV_SERVER: chromium?.relayUrl };
      const options = { ...appCommand(profile, file), env, colorScheme: null };
      const electron = await _electron.launch(options);
      const own = await electron.firstWindow();
      const app = new App(electron, chromium ? await chromium.standIn(own) : own);
      launched.push(app);
      await collectErrors(app.window, consoleErrors);
      await own.waitForURL(chromium?.relayUrl ?? /^scree:/);
      return app;
    });
    for (const app of launched) await app.close();
  },

  app: async ({ launch, launchFile }, use) => use(await launch(launchFile)),
  window: ({ app }, use) => use(app.window),
});

async function newFolder(parent: string, name: string): Promise<string> {
  await mkdir(join(parent, name));
  return join(parent, name);
}

async function collectErrors(window: Page, errors: string[]): Promise<void> {
  const onMessage = (message: { type(): string; text(): string }) => {
    if (message.type() === 'error') errors.push(message.text());
  };
  const onError = (error: Error) => void errors.push(error.stack ?? error.message);
  window.on('console', onMessage).on('pageerror', onError);
  // The page may have got ahead of these listeners.
  (await window.consoleMessages()).forEach(onMessage);
  (await window.pageErrors()).forEach(onError);
}
