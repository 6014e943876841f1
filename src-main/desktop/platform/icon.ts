import { join } from 'node:path';

/** Linux needs it at run time. Windows and macOS take it from the package. */
export const ICON = join(__dirname, '../assets/icon.png');
