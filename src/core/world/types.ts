import type { Ball, Impact, Segment, Vec2 } from '../types.ts';

export interface WorldOptions {
  walls: readonly Segment[];
  balls: readonly Ball[];
  /** None by default. */
  gravity?: Vec2;
  /** From 0 to 1, which is the default. */
  restitution?: number;
  /** The most events that one ball may have in one step. */
  maxEvents?: number;
}

export interface Bounce {
  /** The ball's index in `balls`. */
  ball: number;
  /** The wall's id in `walls`. */
  wall: number;
  /** Seconds since the step began. */
  time: number;
  impact: Impact;
  /** The velocities on arriving and on leaving. Walls that are struck at the same instant share them. */
  before: Vec2;
  after: Vec2;
}

export interface StepReport {
  /** How much time passed. */
  seconds: number;
  /** Earliest first. */
  readonly bounces: Bounce[];
  /** The balls that reached `maxEvents`. Each waits at its last event for the next step. */
  capped: number[];
}

export interface World {
  /** A snapshot: read it again after a step or a change. */
  readonly balls: readonly Ball[];
  /** By id. The first walls have the ids 0, 1, 2…, and no id is used twice. */
  readonly walls: ReadonlyMap<number, Segment>;
  gravity: Vec2;
  restitution: number;
  step(seconds: number): StepReport;
  /** Stops just after the next bounce of any ball, or after `seconds` if there is none by then. */
  stepToBounce(seconds: number): StepReport;
  /** Returns the wall's id. A ball in the way is moved aside, with its velocity unchanged. */
  addWall(wall: Segment): number;
  moveWall(id: number, wall: Segment): void;
  removeWall(id: number): void;
  /** Returns the ball's index. */
  addBall(ball: Ball): number;
  setBall(index: number, changes: Partial<Ball>): void;
  /** Later balls move down one index. */
  removeBall(index: number): void;
}
