const NAME_AND_NUMBER = /^\s*(\p{L}\S*) (-?[\d.]+)(?!\S)/u;
const NUMBERED_THING =
  /^(?:Site|Plot|Station|Well|Block|Line|Lot|Zone|Area|Field|Farm|Sample|Batch|Run|Day|Week|No\.)$/;
/** A word that opens more lines than this names a group, and the number after it is a value. */
const MOST_REPEATS = 2;
const FEWEST_FRACTIONS = 3;

/**
 * "Site 4" before a blank cell has as many words as a full row. It gives itself away by its word,
 * or by a whole number that does not belong among the fractions of its column.
 */
export function numberedNameTest(firstLines: string[]): (line: string) => boolean {
  const openings = firstLines.flatMap((line) => {
    const found = NAME_AND_NUMBER.exec(line);
    return found ? { word: found[1], number: found[2] } : [];
  });
  const fractions = openings.map(({ number }) => number).filter((number) => number.includes('.'));
  const [least, most] = [Math.min(...fractions.map(Number)), Math.max(...fractions.map(Number))];
  const isForeign = (number: string) =>
    Math.abs(Number(number) - (least + most) / 2) > most - least;
  const holdsFractions =
    fractions.length >= FEWEST_FRACTIONS &&
    openings.every(({ number }) => number.includes('.') || isForeign(number));
  const things = openings.map(({ word }) => word).filter((word) => NUMBERED_THING.test(word));
  const groups = new Set(
    [...new Set(things)].filter(
      (word) => things.filter((one) => one === word).length > MOST_REPEATS,
    ),
  );

  return (line) => {
    const [, word = '', number = ''] = NAME_AND_NUMBER.exec(line) ?? [];
    if (!/^[1-9]\d*$/.test(number)) return false;
    return (
      (NUMBERED_THING.test(word) && !groups.has(word)) || (holdsFractions && isForeign(number))
    );
  };
}
