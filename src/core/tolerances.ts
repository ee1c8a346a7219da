// Every tolerance and limit of the core. Tolerances are ratios, so metres and pixels give the same answers.

/**
 * How far rounding can move a short sum of products, as a share of the terms' total size. Each operation
 * errs by at most half an epsilon; this allows for eight, counting those that made the inputs.
 */
export const ROUNDING = 4 * Number.EPSILON;

/**
 * The deepest overlap, in radii, that may be put down to rounding. Without this cap a ball that has come
 * from very far away could be said to graze a wall that it passes straight through.
 */
export const DEEPEST_GRAZE = 1e-7;

/**
 * Directions closer than this, in radians, count as the same. Decimals such as 0.1 have no exact binary
 * form, so [0.3, 0.1] and [3, 1] miss being parallel by 1e-17. This leaves room for subtracting positions
 * a thousand times larger than the vectors.
 */
export const SAME_DIRECTION = 1e-12;

/** The highest degree of a route. Beyond it, coefficients carry too few digits to pin a curve down. */
export const MAX_DEGREE = 12;

/** The largest input. The product of two such numbers still fits in a double, so nothing overflows to NaN. */
export const MAX_MAGNITUDE = 1e150;
