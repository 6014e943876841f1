import { join } from 'node:path';
import { CACHE } from '../../scripts/lib/paths.mjs';

/** Holds the tables, the outputs and the Python peer. Delete it to have them made anew. */
export const FOLDER = join(CACHE, 'bench');
