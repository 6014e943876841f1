import { defineConfig } from '@playwright/test';
import { isUnderXvfb } from './scripts/lib/display.mjs';

export default defineConfig({
  // Windows on one display would take the focus and the clipboard from each other.
  workers: isUnderXvfb() ? 2 : 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: [
    { name: 'e2e', testDir: 'test/e2e', fullyParallel: true },
    {
      name: 'chromium',
      testDir: 'test/e2e',
      fullyParallel: true,
      // These are about what only Electron does: its windows, menus, sandbox, drops and pastes.
      testIgnore: /(dialogs|faults|hardening|manual|shell|shortcuts|subcommand)\.test/,
      grepInvert: /file dropped|pasted cells/,
    },
    { name: 'install', testDir: 'test/install', timeout: 600_000, workers: 1 },
    { name: 'bench', testDir: 'test/bench', testMatch: ['window.ts', 'aims.ts'], workers: 1 },
    { name: 'screenshots', testDir: 'scripts', testMatch: 'screenshots.ts' },
  ],
});
