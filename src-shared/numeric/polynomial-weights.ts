import { rowOf, sumOfSquares, zeros, type Matrix } from './matrix';

/**
 * Column t holds the weights that give, from `size` evenly spaced values, this derivative at the t-th
 * of their least-squares polynomial. Gram's polynomials are orthogonal over such points, so no
 * ill-conditioned system has to be solved.
 */
export function polynomialWeights(size: number, order: number, derivative: number): Matrix {
  const weights = zeros(size, size);
  const none = () => zeros(derivative + 1, size);
  let [before, current] = [none(), none()];
  rowOf(current, 0).fill(1);
  for (let degree = 1; degree <= order + 1; degree++) {
    const [values, slopes] = [rowOf(current, 0), rowOf(current, derivative)];
    const squares = sumOfSquares(values);
    weights.values.forEach((weight, at, all) => {
      all[at] = weight + (values[Math.floor(at / size)] * slopes[at % size]) / squares;
    });
    const next = none();
    next.values.forEach((_, at, all) => {
      const [nth, place] = [Math.floor(at / size), (at % size) - (size - 1) / 2];
      const raised = place * current.values[at] + (nth && nth * current.values[at - size]);
      const lowered = (degree - 1) * (size - 1 + degree) * before.values[at];
      all[at] = ((4 * degree - 2) * raised - lowered) / (degree * (size - degree));
    });
    [before, current] = [current, next];
  }
  return weights;
}
