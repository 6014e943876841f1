import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fail, succeeds } from './run.mjs';
import { installSystemPackages } from './system-packages.mjs';

const SCREEN = ['-screen', '0', '1920x1200x24'];

const hasDisplay =
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

export function requireDisplay() {
  if (hasDisplay) return;
  fail(
    'There is no display here, so Scree cannot open its window. The command line needs none:\n\n' +
      '  node dist/cli.cjs reduce FILE -o OUT.csv\n  node dist/cli.cjs --help\n',
  );
}

/**
 * The command as it is, or under Xvfb where there is no display.
 * @param {import('./run.mjs').Command} command
 * @returns {import('./run.mjs').Command}
 */
export function withDisplay(command) {
  if (hasDisplay) return command;
  if (!succeeds(['xvfb-run', '--help']) || !succeeds(['xauth', '-V'])) {
    installSystemPackages('Running without a display', ['xvfb', 'xauth']);
  }
  process.env.SCREE_XVFB = '1';
  return ['xvfb-run', '--auto-servernum', `--server-args=${SCREEN.join(' ')}`, ...command];
}

export const isUnderXvfb = () => process.env.SCREE_XVFB === '1';

/** Gives this process a virtual display of its own. Returns what ends it. */
export async function ownDisplay() {
  const server = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-noreset', ...SCREEN], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(server.stdout, 'data');
  process.env.DISPLAY = `:${String(number).trim()}`;
  return () => void server.kill();
}
