import { proposeCodes } from '#shared/table/columns/rating-scales';
import { infoNote, warningNote, type Note } from '#shared/table/note';
import { isNumber } from '#shared/table/parse/read-number';
import { columnsWhere, namesIn, valueDetector } from './value-detector';

/** Gives the numbers where the scale is known, and the way to choose them where not. */
export const uncodedAnswers = valueDetector((table) => {
  const { columns, options } = table;
  const answers = columnsWhere(table, (column) => columns[column].reason === 'answers');
  const proposal = proposeCodes(answers.map((column) => columns[column].words ?? []));
  const known = answers.filter((_, at) => proposal.isKnown[at]);
  const unknown = answers.filter((_, at) => !proposal.isKnown[at]);
  const reading = {
    readAs: [...proposal.codes, ...(options.readAs ?? [])],
    ...(proposal.nonAnswers.length > 0 && {
      missingMarkers: [...(options.missingMarkers ?? []), ...proposal.nonAnswers],
    }),
  };
  const scale = proposal.codes.map((pair) => pair.join(' = '));
  const notes = [
    warningNote(
      'ratingsInWords',
      { ...namesIn(table, known), scale },
      { label: 'useScale', reading },
    ),
    warningNote('answersInWords', namesIn(table, unknown), { label: 'codeWords', opens: 'words' }),
  ];
  return { notes: notes.filter(({ params }) => params.count !== 0) };
});

/** A code holds for every column, so the user is told which it has reached. */
export const codedWords = valueDetector((table) => {
  const coded = columnsWhere(table, (column) => table.profile.coded[column] > 0);
  const numbers = (table.options.readAs ?? []).map(([word]) => word).filter(isNumber);
  const notes: Note[] = [];
  if (coded.length > 0)
    notes.push(
      infoNote('wordsCoded', namesIn(table, coded), { label: 'seeCodes', opens: 'words' }),
    );
  if (numbers.length > 0) notes.push(warningNote('numbersNotCoded', { numbers }));
  return { notes };
});
