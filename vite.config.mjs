import { join } from 'node:path';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'vite';
import { DIST, ROOT } from './scripts/lib/paths.mjs';

export default defineConfig({
  root: join(ROOT, 'src-renderer'),
  cacheDir: join(ROOT, 'node_modules/.vite'),
  plugins: [vue({ features: { optionsAPI: false } })],
  build: {
    outDir: join(DIST, 'renderer'),
    emptyOutDir: true,
    // The Chromium inside the fallback Electron.
    target: 'chrome114',
    // The content policy allows no fonts from data: URLs.
    assetsInlineLimit: 0,
    modulePreload: false,
    // The page loads from disk, so its size on a network is of no concern.
    reportCompressedSize: false,
    chunkSizeWarningLimit: 2000,
  },
});
