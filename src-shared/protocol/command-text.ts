export type Shell = 'posix' | 'powershell';

const QUOTING: Record<Shell, (word: string) => string> = {
  // Quotes and backslashes stand outside the quotes, where sh, zsh and fish agree on them.
  posix: (word) =>
    /^[\w./-][\w./,=-]*$/.test(word) ? word : `'${word.replace(/['\\]/g, "'\\$&'")}'`,
  // PowerShell takes curly quotes for straight ones, and bare words for numbers or lists.
  powershell: (word) =>
    /^(?:-*[a-z][a-z-]*|[1-9]\d*)$/.test(word) ? word : `'${word.replace(/['‘’‚‛]/g, '$&$&')}'`,
};

export const shellText = (words: readonly string[], shell: Shell): string =>
  words.map(QUOTING[shell]).join(' ');

export const commandText = (words: readonly string[], shell: Shell): string =>
  shellText(['scree', ...words], shell);

/** Longer lines are of no use to read, and Windows cuts them off at 8,191. */
const MOST_CHARACTERS = 2000;

/** Whether these words can be pasted and reach the program as they are. */
export function survivesShell(words: readonly string[], shell: Shell): boolean {
  const text = words.join(' ');
  // Before 7.3, PowerShell drops an empty word, and escapes neither quotes nor a last backslash.
  const isMangled = shell === 'powershell' && words.some((word) => /^$|"|\s.*\\$/.test(word));
  return text.length <= MOST_CHARACTERS && !/\p{Cc}/u.test(text) && !isMangled;
}
