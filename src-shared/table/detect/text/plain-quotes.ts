import { isAlignment } from './aligned-columns';
import { rewriteDetector } from './text-detector';

/** Where quotes are ordinary characters, cells that hold one are quoted, so that one reader serves. */
export const plainQuotes = rewriteDetector(({ delimiter, options }) => {
  const cell = new RegExp(`[^${isAlignment(delimiter) ? '\t' : delimiter}\\r\\n]+`, 'g');
  const quoted = (text: string) => (text.includes('"') ? `"${text.replaceAll('"', '""')}"` : text);
  const rewrite = (lines: string) => (lines.includes('"') ? lines.replace(cell, quoted) : lines);
  return options.quotes === false && { rewrite };
});
