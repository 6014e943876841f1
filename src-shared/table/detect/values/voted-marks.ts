import type { Detector } from '#shared/table/detect/evidence/detector';
import { warningNote, type Note, type Remedy } from '#shared/table/note';
import { commonMark, likelyMark, otherMark, settledMark } from '#shared/table/parse/decimal-votes';
import { wordCount, type Profile } from '#shared/table/parse/profile';
import type { SourcePreview } from '#shared/table/preview';
import type { DecimalMark } from '#shared/table/settings';

interface Votes {
  profile: Profile;
  names: string[];
  preview: Pick<SourcePreview, 'form' | 'delimiter'>;
}

/**
 * A column follows its own numbers where they settle the matter, and the other columns where not.
 * A workbook's stored numbers come with points, and no text among them may outvote that.
 */
export const votedMarks: Detector<Votes, { mark: DecimalMark; columnMarks: string }> = {
  overruledBy: 'decimal',
  detect: countVotes,
};

function countVotes({ profile, names, preview: { form, delimiter = ',' } }: Votes) {
  const { votes } = profile;
  // Numbers that were read under the wrong mark have been counted as words.
  const numeric = [...names.keys()].filter((column) => {
    const settled = votes.settled['.'][column] + votes.settled[','][column];
    return wordCount(profile, column) <= settled + profile.numbers.count[column] / 4;
  });
  const common = commonMark(votes, numeric);
  const mark = common ?? likelyMark(votes, delimiter);
  const marks = names.map(() => mark);
  const isStored = (column: number) =>
    form === 'workbook' && votes.settled['.'][column] + votes.ambiguous['.'][column] > 0;
  for (const column of numeric)
    marks[column] = isStored(column) ? '.' : (settledMark(votes, column) ?? mark);

  const notes: Note[] = [];
  const named = (columns: number[]) => columns.map((column) => names[column]);
  const differing = numeric.filter((column) => marks[column] !== mark);
  if (differing.length > 0) {
    const params = { columns: named(differing), mark: markName(otherMark(mark)) };
    notes.push(warningNote('mixedDecimalMarks', params));
  }
  const typed = numeric.filter((column) => isStored(column) && votes.settled[','][column] > 0);
  if (typed.length > 0)
    notes.push(warningNote('commasInText', { columns: named(typed) }, readWith(',')));
  for (const seen of ['.', ','] as const) {
    // Beside both 1,5 and 2.5, a column's majority is no ground for taking 1.234 as thousands.
    const isContested = (column: number) =>
      marks[column] === mark && mark !== seen && votes.settled[seen][column] > 0;
    const doubtful = numeric.filter(
      (column) =>
        votes.ambiguous[seen][column] > 0 &&
        (isContested(column) || !(settledMark(votes, column) || isStored(column))),
    );
    // A point read as a decimal point surprises nobody, unless the semicolons suggest otherwise.
    const isSafe = common ? seen === ',' || mark === '.' : seen === '.' && delimiter !== ';';
    if (doubtful.length === 0 || (isSafe && !doubtful.some(isContested))) continue;
    const [example, as] = [`1${seen}234`, seen === mark ? 'decimal' : 'thousands'];
    const params = { columns: named(doubtful), example, as };
    notes.push(warningNote('ambiguousNumbers', params, readWith(otherMark(mark))));
  }
  return { mark, columnMarks: marks.join(''), notes };
}

const readWith = (decimal: DecimalMark): Remedy => ({
  label: decimal === ',' ? 'useDecimalComma' : 'useDecimalPoint',
  reading: { decimal },
});

const markName = (mark: DecimalMark) => (mark === '.' ? 'point' : 'comma');

/** Whether any cell would be read differently. */
export function marksMatter({ votes }: Profile, used: string, decided: string): boolean {
  const counters = [...Object.values(votes.settled), ...Object.values(votes.ambiguous)];
  return [...used].some(
    (mark, column) => mark !== decided[column] && counters.some((counts) => counts[column] > 0),
  );
}
