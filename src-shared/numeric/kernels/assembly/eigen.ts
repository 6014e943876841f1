// The steps of the symmetric eigenproblem. linalg/symmetric-eigen.ts puts them together.
export { reduceRow } from './eigen/householder';
export { extractVector, reflect, undoReflections, undoSweeps } from './eigen/panel';
export { runSweeps } from './eigen/ql';
