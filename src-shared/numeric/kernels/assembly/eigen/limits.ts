/** Half the gap between 1 and the next float64. */
export const ROUNDOFF: f64 = f64.EPSILON / 2;

/**
 * The matrix is scaled to a largest entry near 1, and off-diagonal entries below this count as zero.
 * It is far below roundoff, for the sake of graded matrices, yet its square cannot underflow.
 */
export const NEGLIGIBLE: f64 = 1e-100;
