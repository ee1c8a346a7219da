import type { Ball, Segment, Vec2 } from '../../../core/types.ts';
import type { FunctionName } from '../catalog.ts';
import type { Reaction } from '../sandbox/messages.ts';
import type { CodeText } from '../text/en.ts';

/** Every parameter of every function. A case lists those it needs, in the order of the signature. */
export interface AllInputs {
  a: Vec2;
  b: Vec2;
  ball: Ball;
  point: Vec2;
  wall: Segment;
  velocity: Vec2;
  normal: Vec2;
  restitution: number;
  walls: Segment[];
  seconds: number;
  onBounce: Reaction;
}

export type Input = Partial<AllInputs>;
export type Shape = 'number' | 'vector' | 'time' | 'hit' | 'ball';
export type CaseName = keyof CodeText['cases'];
export type MistakeName = keyof CodeText['mistakes'];

/** A seeded draw of a multiple of `step` from `low` to `high`. */
export type Draw = (low: number, high: number, step?: number) => number;

/** How one function is checked. */
export interface Task<I extends Input = Input> {
  name: FunctionName;
  returns: Shape;
  /** The right answer, from the core. */
  expected(input: I): unknown;
  /** Simplest first. */
  named: Partial<Record<CaseName, I>>;
  /** Null asks for another draw. */
  random(draw: Draw): I | null;
  /** What each known mistake would answer. */
  mistakes: Partial<Record<MistakeName, { answer(input: I): unknown }['answer']>>;
}
