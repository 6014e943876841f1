// Rewrites the table of flags in the manual.
import { readFile, writeFile } from 'node:fs/promises';
import { FLAGS_PAGE, withCurrentFlags } from './lib/flags-table.mjs';

await writeFile(FLAGS_PAGE, await withCurrentFlags(await readFile(FLAGS_PAGE, 'utf8')));
