// The window reloads in place when its code changes; the app restarts when the main process's does.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { context } from 'esbuild';
import { createServer } from 'vite';
import { launchCommand } from './electron/launch.mjs';
import { bundles } from './lib/bundles.mjs';
import { requireDisplay } from './lib/display.mjs';
import { run } from './lib/run.mjs';

/** One saved file can rebuild several bundles, which should cost one restart. */
const SETTLE_MS = 300;

run([process.execPath, 'scripts/build.mjs']);
requireDisplay();
const [electron, ...args] = await launchCommand();
const server = await (await createServer({ server: { host: '127.0.0.1' } })).listen();
const env = { ...process.env, SCREE_DEV_SERVER: server.resolvedUrls?.local[0] };

/** @type {import('node:child_process').ChildProcess | undefined} */
let app;
/** @type {NodeJS.Timeout | undefined} */
let timer;
let restarts = Promise.resolve();

async function restart() {
  if (app) {
    app.removeAllListeners('exit').kill();
    await once(app, 'exit');
  }
  app = spawn(electron, args, { stdio: 'inherit', env });
  app.on('exit', (status) => process.exit(status ?? 1));
}

/** @type {import('esbuild').Plugin} */
const restartAfterBuild = {
  name: 'restart',
  setup(build) {
    build.onEnd(({ errors }) => {
      if (errors.length > 0) return;
      clearTimeout(timer);
      timer = setTimeout(() => void (restarts = restarts.then(restart)), SETTLE_MS);
    });
  },
};

process.on('exit', () => app?.kill());
for (const options of [bundles.workers, bundles.desktop]) {
  await (await context({ ...options, sourcemap: 'inline', plugins: [restartAfterBuild] })).watch();
}
