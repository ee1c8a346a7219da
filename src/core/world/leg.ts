import { ballAt, type Motion } from '../motion.ts';
import { LONG_FLIGHT, MAX_MAGNITUDE } from '../tolerances.ts';
import type { Ball } from '../types.ts';
import { advance, isZero, ZERO } from '../vec2.ts';
import { arrivalAmong, contactsOnArrival, type Arrival } from './arrival.ts';
import { bounceOff, type Physics } from './bounce.ts';
import { SEARCH_MARGIN, type WallSearch } from './broad-phase.ts';
import { faceHiding, pointsAway, unblocked, type Contact } from './contacts.ts';
import { canSupport, supportTime, timeToTravel } from './support.ts';
import { earliestHit } from './sweep.ts';
import type { Wall } from './wall.ts';

export interface Surroundings extends Physics {
  wallsNear: WallSearch;
}

/** A ball's motion from one event to the next. Frames only sample it, so their length changes nothing. */
export interface Leg extends Motion {
  duration: number;
  /** The walls that the ball bounced off as this leg began. */
  struck: readonly Contact[];
  endsOn: Arrival;
  /** How far the next leg should look ahead. */
  reach: number;
}

// These two set only how fast the world runs.
/** In radii. */
const SHORTEST_REACH = 4;
/** More walls than this near one leg are a crowd. */
const CROWD = 8;

/** A leg that ends at once, so that the next step plans afresh from this state. */
export function startingLeg({ position, velocity, radius }: Ball): Leg {
  const reach = 4 * SHORTEST_REACH * radius;
  return {
    position,
    velocity,
    radius,
    acceleration: ZERO,
    duration: 0,
    struck: [],
    endsOn: 'unknown',
    reach,
  };
}

/** Goes to the end of `leg`, bounces off what the ball touches there, and finds the next event. */
export function nextLeg(leg: Leg, world: Surroundings): Leg {
  const ball = ballAt(leg, leg.duration);
  const { position, radius } = ball;
  const touched = contactsOnArrival(ball, leg.endsOn, world.wallsNear);
  const contacts = touched.filter((contact) => !faceHiding(contact, touched));
  const { velocity, struck } = bounceOff(ball, contacts, world);
  const supports = contacts.filter((contact) => canSupport(contact, velocity, world.gravity));
  const acceleration = unblocked(world.gravity, supports);
  const next: Leg = {
    position,
    velocity,
    radius,
    acceleration,
    duration: Infinity,
    struck,
    endsOn: 'unknown',
    reach: 0,
  };
  if (isZero(velocity) && isZero(acceleration)) return next;

  const reach = contacts.some((contact) => isClimbingOut(next, contact)) ? radius : leg.reach;
  const horizon = Math.min(timeToTravel(next, reach), MAX_MAGNITUDE);
  const isSliding = acceleration !== world.gravity;
  const limit = isSliding ? Math.min(horizon, ...supports.map((wall) => supportTime(next, wall))) : horizon;
  const nearby = wallsAlong(next, limit, world);
  next.duration = earliestHit(next, nearby, touched, limit);
  next.reach = nextReach(reach, radius, nearby.length, next.duration === horizon);
  // After a long flight, stop just short and aim again from close by.
  if (
    next.duration < limit &&
    reach > LONG_FLIGHT * radius &&
    next.duration > timeToTravel(next, LONG_FLIGHT * radius)
  )
    next.duration *= 0.99;
  next.endsOn = arrivalAmong(ballAt(next, next.duration), nearby);
  return next;
}

/** A parabola stays inside the triangle of its two ends and the point where their tangents meet. */
function wallsAlong(motion: Motion, time: number, { wallsNear }: Surroundings): Wall[] {
  const corner = advance(motion.position, motion.velocity, time / 2);
  return wallsNear(motion.position, corner, ballAt(motion, time).position, SEARCH_MARGIN * motion.radius);
}

/** A ball on its way out of a wall looks again soon, so that it comes back to the surface, not the depth. */
function isClimbingOut({ velocity, radius }: Motion, contact: Contact): boolean {
  const { distance, skin } = contact;
  return distance <= skin || (distance < radius - 4 * skin && pointsAway(velocity, contact));
}

/** Looks less far in a crowd of walls, and further in the open. */
function nextReach(reach: number, radius: number, wallCount: number, wasClear: boolean): number {
  if (wallCount > CROWD) return Math.max(reach / 2, SHORTEST_REACH * radius);
  return wasClear ? 2 * reach : reach;
}
