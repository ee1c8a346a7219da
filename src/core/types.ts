export type Vec2 = { readonly x: number; readonly y: number };
export type Vec3 = { readonly x: number; readonly y: number; readonly z: number };

/** Coefficients, constant first: `[5, -2, 3]` is 5 − 2t + 3t². */
export type Polynomial = readonly number[];

/** A ball's centre over time. */
export type Route = { x: Polynomial; y: Polynomial; radius: number };

/** A wall from its tail (`start`) to its head (`end`). */
export type Segment = { start: Vec2; end: Vec2 };

/** As seen facing from `start` to `end`, with y up. */
export type Side = 'left' | 'right';

export type Impact = {
  time: number;
  /** The ball's centre at that time. */
  center: Vec2;
  /** The point of the wall that is touched. */
  point: Vec2;
  /** The unit vector from `point` to `center`. */
  normal: Vec2;
  feature: Side | 'start' | 'end';
};

export type Ball = { position: Vec2; velocity: Vec2; radius: number };
