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
    // A real window has races of its own. A test that needs its second try is listed as flaky.
    { name: 'e2e', testDir: 'test/e2e', retries: 1, fullyParallel: true },
    { name: 'install', testDir: 'test/install', timeout: 600_000, workers: 1 },
    { name: 'bench', testDir: 'test/bench', testMatch: ['window.ts', 'aims.ts'], workers: 1 },
    { name: 'screenshots', testDir: 'scripts', testMatch: 'screenshots.ts' },
  ],
});
