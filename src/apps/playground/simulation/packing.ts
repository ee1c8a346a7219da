// Copying a thousand balls between threads as objects takes a fifth of a frame. As one array of numbers it is nearly free.
import type { LiveBall } from '../model/moment.ts';

const NUMBERS_EACH = 7;

/** A mass of 0 stands for one that was not given. */
export function packBalls(balls: readonly LiveBall[]): Float64Array {
  const numbers = new Float64Array(NUMBERS_EACH * balls.length);
  let at = 0;
  for (const { position, velocity, radius, mass = 0, isPocketed } of balls) {
    numbers[at++] = position.x;
    numbers[at++] = position.y;
    numbers[at++] = velocity.x;
    numbers[at++] = velocity.y;
    numbers[at++] = radius;
    numbers[at++] = mass;
    numbers[at++] = isPocketed ? 1 : 0;
  }
  return numbers;
}

export function unpackBalls(numbers: Float64Array): LiveBall[] {
  const balls: LiveBall[] = [];
  for (let at = 0; at < numbers.length; at += NUMBERS_EACH) {
    const ball: LiveBall = {
      position: { x: numbers[at] as number, y: numbers[at + 1] as number },
      velocity: { x: numbers[at + 2] as number, y: numbers[at + 3] as number },
      radius: numbers[at + 4] as number,
    };
    if (numbers[at + 5]) ball.mass = numbers[at + 5];
    if (numbers[at + 6]) ball.isPocketed = true;
    balls.push(ball);
  }
  return balls;
}
