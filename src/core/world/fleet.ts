import { ballAt } from '../motion.ts';
import type { Ball } from '../types.ts';
import type { Arrival } from './arrival.ts';
import { startingLeg, type Leg } from './leg.ts';

/** A ball, `elapsed` seconds into its present leg. */
export interface Traveller {
  leg: Leg;
  elapsed: number;
  /** A copy of the leg's: with `elapsed`, it is all that a step with no event reads. */
  duration: number;
}

/** Each leg is a row of this many numbers. */
const ROW = 8;

/**
 * Every ball's traveller, packed into lists of numbers. Kept as objects, each leg would be a dozen pieces
 * scattered through memory, and would live just long enough for the garbage collector to copy them all.
 */
export class Fleet {
  #elapsed: number[] = [];
  #durations: number[] = [];
  #rows: number[] = [];
  #endsOn: Arrival[] = [];

  get size(): number {
    return this.#elapsed.length;
  }

  /** Until the ball's leg ends. */
  timeLeft(index: number): number {
    return (this.#durations[index] as number) - (this.#elapsed[index] as number);
  }

  /** Moves the ball along its leg, by less than `timeLeft`. */
  coast(index: number, seconds: number): void {
    (this.#elapsed[index] as number) += seconds;
  }

  /** Where a ball is now. */
  ball(index: number): Ball {
    const { leg, elapsed } = this.get(index);
    return ballAt(leg, Math.min(elapsed, leg.duration));
  }

  balls(): Ball[] {
    return this.#endsOn.map((_, index) => this.ball(index));
  }

  /** Has the next step plan afresh from this state. With no index, it adds a ball. */
  launch(ball: Ball, index = this.size): void {
    this.set(index, { leg: startingLeg(ball), elapsed: 0, duration: 0 });
  }

  /** A copy, so changes count only once it is `set`. What the leg struck has been reported, and is not kept. */
  get(index: number): Traveller {
    const at = (column: number): number => this.#rows[ROW * index + column] as number;
    const duration = this.#durations[index] as number;
    const leg: Leg = {
      position: { x: at(0), y: at(1) },
      velocity: { x: at(2), y: at(3) },
      radius: at(4),
      acceleration: { x: at(5), y: at(6) },
      duration,
      struck: [],
      endsOn: this.#endsOn[index] as Arrival,
      reach: at(7),
    };
    return { leg, elapsed: this.#elapsed[index] as number, duration };
  }

  set(index: number, { leg, elapsed, duration }: Traveller): void {
    const rows = this.#rows;
    const first = ROW * index;
    rows[first] = leg.position.x;
    rows[first + 1] = leg.position.y;
    rows[first + 2] = leg.velocity.x;
    rows[first + 3] = leg.velocity.y;
    rows[first + 4] = leg.radius;
    rows[first + 5] = leg.acceleration.x;
    rows[first + 6] = leg.acceleration.y;
    rows[first + 7] = leg.reach;
    this.#endsOn[index] = leg.endsOn;
    this.#elapsed[index] = elapsed;
    this.#durations[index] = duration;
  }

  remove(index: number): void {
    this.#rows.splice(ROW * index, ROW);
    this.#elapsed.splice(index, 1);
    this.#durations.splice(index, 1);
    this.#endsOn.splice(index, 1);
  }
}
