import { fail, succeeds } from './run.mjs';
import { installSystemPackages } from './system-packages.mjs';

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
  return ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1920x1200x24', ...command];
}
