/** What the app was started for: a `scree` command, or the window with perhaps a file. */
export type Launch = { command: string[] } | { file: string | null };

const HELP_AND_VERSION = ['--help', '-h', '--version', '-V'];

const isWord = (arg: string) => !arg.startsWith('-');

/**
 * Any bare word is taken for a subcommand, so that a mistyped one gets the command line's advice.
 * Switches before it are Chromium's, and launchers add some of their own.
 */
export function launchOf(argv: string[], isUnpackaged: boolean): Launch {
  // Unpackaged, the app's own folder follows the executable.
  const args = argv.slice(isUnpackaged ? argv.findIndex((arg, i) => i > 0 && isWord(arg)) + 1 : 1);
  const first = args.findIndex((arg) => isWord(arg) || HELP_AND_VERSION.includes(arg));
  if (first === -1) return { file: null };
  if (!/^[a-z-]+$/i.test(args[first])) return { file: args[first] };
  // Chromium asks root for this switch, and takes it from anywhere in the line.
  return { command: args.slice(first).filter((arg) => arg !== '--no-sandbox') };
}
