import { ballAt } from '../motion.ts';
import type { Impact } from '../types.ts';
import { advance } from '../vec2.ts';
import type { Leg } from './leg.ts';
import type { Bounce, StepReport } from './types.ts';

/** One leg giving way to the next with a bounce. */
interface Turn {
  ball: number;
  time: number;
  arriving: Leg;
  leaving: Leg;
}

/** What a step notes down as it goes. */
export interface Log {
  seconds: number;
  turns: Turns;
  capped: number[];
}

/** Each bounce is a row of this many numbers. */
const ROW = 12;

/** Keeps only the numbers of each turn. Holding on to its legs would have the garbage collector copy them. */
export class Turns {
  #rows: number[] = [];
  #features: Impact['feature'][] = [];

  push({ ball, time, arriving, leaving }: Turn): void {
    const { position, velocity: before } = ballAt(arriving, arriving.duration);
    const after = leaving.velocity;
    for (const { wall, normal, distance, feature } of leaving.struck) {
      this.#rows.push(ball, wall.id, time, distance, position.x, position.y);
      this.#rows.push(normal.x, normal.y, before.x, before.y, after.x, after.y);
      this.#features.push(feature);
    }
  }

  bounces(): Bounce[] {
    return this.#features.map((feature, index) => {
      const at = (column: number): number => this.#rows[ROW * index + column] as number;
      const time = at(2);
      const distance = at(3);
      const center = { x: at(4), y: at(5) };
      const normal = { x: at(6), y: at(7) };
      return {
        ball: at(0),
        wall: at(1),
        time,
        impact: { time, center, point: advance(center, normal, -distance), normal, feature },
        before: { x: at(8), y: at(9) },
        after: { x: at(10), y: at(11) },
      };
    });
  }
}

/** Describing and sorting bounces is much of the work of a busy step, so it waits until someone asks. */
export function reportOf({ seconds, turns, capped }: Log): StepReport {
  let bounces: Bounce[] | undefined;
  return {
    seconds,
    capped,
    get bounces() {
      return (bounces ??= turns.bounces().sort((first, second) => first.time - second.time));
    },
  };
}
