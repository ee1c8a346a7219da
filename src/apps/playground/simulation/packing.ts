// Copying a thousand balls between threads as objects takes a fifth of a frame. As one array of numbers it is nearly free.
import type { LiveBall } from '../model/moment.ts';

const NUMBERS_EACH = 7;

/** A mass of 0 stands for one that was not given. */
export function packBalls(balls: readonly LiveBall[]): Float64Array {
  const numbers = new Float64Array(NUMBERS_EACH * balls.length);
  balls.forEach(({ position, velocity, radius, mass = 0, isPocketed }, index) =>
    numbers.set(
      [position.x, position.y, velocity.x, velocity.y, radius, mass, isPocketed ? 1 : 0],
      NUMBERS_EACH * index,
    ),
  );
  return numbers;
}

export function unpackBalls(numbers: Float64Array): LiveBall[] {
  const balls: LiveBall[] = [];
  let at = 0;
  const next = (): number => numbers[at++] as number;
  while (at < numbers.length) {
    const ball: LiveBall = {
      position: { x: next(), y: next() },
      velocity: { x: next(), y: next() },
      radius: next(),
    };
    const mass = next();
    if (mass) ball.mass = mass;
    if (next()) ball.isPocketed = true;
    balls.push(ball);
  }
  return balls;
}
