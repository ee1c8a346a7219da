import { firstImpact } from '../../../src/core/impact.ts';
import { routeOf } from '../../../src/core/route.ts';
import { advance, vec, ZERO } from '../../../src/core/vec2.ts';
import { choiceExercise, numberExercise, point, type Random } from '../../../src/exercise/index.ts';
import type { Values } from '../../../src/text/fill.ts';
import { sidesOf } from '../game/arena.ts';

const [WIDTH, HEIGHT] = [8, 4];

interface Shot {
  isLeft: boolean;
  time: number;
  /** When the ball meets the other wall's line, beyond that wall's end. */
  early: number;
  /** How fast it closes on the wall that it hits. */
  closing: number;
  values: Values;
}

/** A ball of radius 1 that comes from below and to the left, and hits a face of a brick at the origin. */
function randomShot(random: Random): Shot | null {
  const isLeft = random.sign() > 0;
  const velocity = vec(random.int(1, 2), random.int(1, 2));
  const contact = isLeft ? vec(-1, random.int(1, 3)) : vec(random.int(1, 5), -1);
  const position = advance(contact, velocity, -random.int(3, 6));
  const [toLeft, toBottom] = [(-1 - position.x) / velocity.x, (-1 - position.y) / velocity.y];
  const route = routeOf({ position, velocity, radius: 1 });
  const time = Math.min(
    ...sidesOf(ZERO, WIDTH, HEIGHT).map((side) => firstImpact(route, side)?.time ?? Infinity),
  );
  const early = Math.min(toLeft, toBottom);
  if (early <= 0) return null;
  const [passing, touching] = [early, time].map((t) => point(advance(position, velocity, t))) as [
    string,
    string,
  ];
  const values = { ball: point(position), v: velocity, toLeft, toBottom, early, time, passing, touching };
  return { isLeft, time, early, closing: isLeft ? velocity.x : velocity.y, values };
}

export const whichWall = choiceExercise((random) => {
  const shot = randomShot(random);
  if (!shot) return null;
  const [answer, other] = shot.isLeft ? ['left', 'bottom'] : ['bottom', 'left'];
  return { values: shot.values, answer, mistakes: { endless: other } };
});

export const brickTime = numberExercise((random) => {
  const shot = randomShot(random);
  if (!shot) return null;
  const { values, time, early, closing } = shot;
  return { values, answer: time, mistakes: { endless: early, centre: time + 1 / closing } };
});
