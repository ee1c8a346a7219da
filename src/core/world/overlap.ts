import { separation } from '../separation.ts';
import { MAX_PUSHES } from '../tolerances.ts';
import type { Ball, Vec2 } from '../types.ts';
import { advance, isZero, turnLeft } from '../vec2.ts';
import type { WallSearch } from './broad-phase.ts';
import { contactsOf } from './contacts.ts';

/**
 * A place close by where the ball overlaps no wall, reached without crossing one. A ball with no room stays
 * where it is: the world lets it move along the walls that it overlaps, and out of them.
 */
export function placeClear(ball: Ball, wallsNear: WallSearch): Vec2 {
  const { radius } = ball;
  let { position } = ball;
  for (let push = 0; push < MAX_PUSHES; push++) {
    const walls = wallsNear(position, position, position, 2 * radius);
    const [deepest] = contactsOf({ ...ball, position }, walls).sort((a, b) => a.distance - b.distance);
    if (!deepest || deepest.distance >= radius - deepest.skin) return position;
    const { x, y } = position;
    // Half the way to any other wall cannot cross it. One that the centre is on has no side to keep to.
    const room = walls
      .map((wall) => (wall === deepest.wall ? radius : separation(wall, x, y).distance / 2))
      .reduce((least, distance) => (distance > deepest.skin ? Math.min(least, distance) : least), radius);
    const away = isZero(deepest.normal) ? turnLeft(deepest.wall.direction) : deepest.normal;
    // In a corner each push undoes part of the last, so later ones overshoot to get clear.
    const overshoot = 1 + push / MAX_PUSHES;
    position = advance(position, away, Math.min(overshoot * (radius - deepest.distance), room));
  }
  return ball.position;
}
