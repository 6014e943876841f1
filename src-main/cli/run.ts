import { CommanderError } from 'commander';
import { sayProblem, toProblem, type ProblemCode } from '#shared/messages/problem';
import { say } from '#shared/messages/say';
import { createProgram } from './program';
import { Terminal } from './terminal';

const EXIT = { done: 0, badData: 1, badCall: 2, interrupted: 130 };

const FAULTS_OF_THE_CALL: ProblemCode[] = [
  'kOutOfRange',
  'unknownColumn',
  'columnNamedTwice',
  'holdoutValueAbsent',
  'unknownSheet',
  'noSheets',
  'unknownEncoding',
  'overwritesInput',
  'jsonNeedsFile',
  'modelNeedsFile',
  'modelAsTable',
  'severalKs',
  'unknownForm',
  'oneTableToOutput',
  'parquetScoresOnly',
  'tooManyCompared',
  'pdfNeedsWindow',
];

/** The flag that deals with each of these problems. */
const HINTS: Partial<Record<ProblemCode, string>> = {
  binaryFile: '--encoding',
  headerMismatch: '--delimiter, --header-row, --no-header',
  noNumericColumn: '--delimiter, --decimal, --header-row',
  onlyWords: '--read-as',
  unclosedQuote: '--no-quotes',
  insideQuotes: '--first-row, --no-quotes',
  notBelowHeader: '--first-row, --last-row, --header-row, --no-header',
  firstAfterLast: '--first-row, --last-row',
  pastTheEnd: '--first-row, --last-row',
  holdsScores: '--rebuild',
  noFeatures: '--features',
  tooFewCompleteRows: '--exclude, --missing mean',
  noKeyMatches: '--transpose, --on OURS=THEIRS',
  noLabelToJoinOn: '--transpose, --on OURS=THEIRS',
  severalKeysMatch: '--on',
  noRowMatches: '--on',
  repeatedKey: '--on',
  pivotTooLarge: '--annotations',
};

/** Runs one `scree` command and returns its exit status. */
export async function run(args: string[]): Promise<number> {
  const terminal = new Terminal();
  let status = EXIT.done;
  try {
    await createProgram(terminal).parseAsync(args, { from: 'user' });
  } catch (error) {
    status = report(error, terminal);
  }
  await terminal.flush();
  return status;
}

function report(error: unknown, terminal: Terminal): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badCall;
  const problem = toProblem(error);
  const flags = HINTS[problem.code];
  terminal.tell(
    say('cli.error', { message: sayProblem(problem) }) +
      (flags ? ` ${say('cli.seeFlags', { flags })}` : ''),
  );
  if (problem.code === 'cancelled') return EXIT.interrupted;
  return FAULTS_OF_THE_CALL.includes(problem.code) ? EXIT.badCall : EXIT.badData;
}
