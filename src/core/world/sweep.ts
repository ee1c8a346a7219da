import { ballAt, timeToClose, type Motion } from '../motion.ts';
import { separation } from '../separation.ts';
import { MAX_LOOKS } from '../tolerances.ts';
import { dot } from '../vec2.ts';
import { faceHiding, type Contact } from './contacts.ts';
import { skinOf, type Wall } from './wall.ts';

/** When the ball first hits one of the walls, or `limit` if that comes sooner. */
export function earliestHit(
  motion: Motion,
  walls: readonly Wall[],
  contacts: readonly Contact[],
  limit: number,
): number {
  let earliest = limit;
  for (const wall of walls) {
    const clearance = clearanceFrom(wall, motion.radius, contacts);
    earliest = Math.min(earliest, timeOfHit(motion, wall, clearance, earliest));
  }
  return earliest;
}

/** How near the centre may come: one radius, or as near as it is now if the ball overlaps the wall. */
function clearanceFrom(wall: Wall, radius: number, contacts: readonly Contact[]): number {
  for (const contact of contacts) {
    if (contact.wall !== wall) continue;
    return Math.min(radius, contact.distance, faceHiding(contact, contacts)?.distance ?? radius);
  }
  return radius;
}

/**
 * The whole wall lies behind the line that faces the ball from the wall's nearest point. So it is safe to
 * go on until the ball would touch that line, and look again. On a face, the first look is exact.
 * A touch counts as a hit only once the ball is seen to sink in by more than the skin.
 */
function timeOfHit(motion: Motion, wall: Wall, clearance: number, limit: number): number {
  const skin = skinOf(wall, motion.radius);
  if (clearance <= skin) return Infinity;
  let time = 0;
  let touch = 0;
  for (let look = 0; look < MAX_LOOKS; look++) {
    const { position, velocity } = ballAt(motion, time);
    const { distance, normal } = separation(wall, position.x, position.y);
    const gap = distance - clearance;
    // A ball that was touching all along must still move on, or time would stand still.
    if (gap < -skin) return touch > 0 && touch < time ? touch : time;
    const approach = -dot(velocity, normal);
    const pull = -dot(motion.acceleration, normal);
    if (gap >= 0) touch = time + timeToClose(gap, approach, pull);
    time = gap > skin ? touch : time + timeToClose(gap + 2 * skin, approach, pull);
    if (time > limit) return Infinity;
  }
  return time;
}
