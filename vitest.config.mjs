import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // A guard against hangs, wide enough for a busy machine. No test measures time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // The default keeps one core back, which on two cores is half of them.
    maxWorkers: '100%',
    projects: ['unit', 'cli'].map((name) => ({
      extends: true,
      test: { name, include: [`test/${name}/**/*.test.ts`] },
    })),
  },
});
