import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CACHE = join(ROOT, '.cache');
export const DIST = join(ROOT, 'dist');
export const RELEASE = join(ROOT, 'release');
export const MODULES = join(ROOT, 'node_modules');
