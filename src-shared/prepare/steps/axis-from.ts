/** A dash after a letter or a digit joins words, and is no sign. */
const NUMBER = /((?:(?<![\p{L}\d])-)?\d+(?:[.,]\d+)?)/u;

/** The numbers in names such as "1100 nm" or "X1960", if they run one way and the rest agrees. */
export function axisFrom(names: readonly string[]): number[] | null {
  const parts = names.map((name) => name.split(NUMBER));
  const wording = (pieces: string[]) => pieces.filter((_, at) => at % 2 === 0).join('#');
  const first = wording(parts[0]);
  if (names.length < 2 || parts.some((pieces) => wording(pieces) !== first)) return null;
  for (let at = 1; at < parts[0].length; at += 2) {
    const axis = parts.map((pieces) => Number(pieces[at].replace(',', '.')));
    const direction = Math.sign(axis[1] - axis[0]);
    if (axis.every((value, i) => i === 0 || (value - axis[i - 1]) * direction > 0)) return axis;
  }
  return null;
}
