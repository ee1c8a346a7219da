import { MAX_REFLECTIONS, REST_SPEED, SMALLEST_HOP } from '../tolerances.ts';
import type { Ball, Vec2 } from '../types.ts';
import { advance, cross, dot, isZero, length, negate, turnLeft, ZERO } from '../vec2.ts';
import { pointsInto, unblocked, type Contact } from './contacts.ts';

export interface Physics {
  gravity: Vec2;
  restitution: number;
}

/** Reflects off one wall at a time, until the ball heads into none. `struck` leaves out soft landings. */
export function bounceOff(
  ball: Ball,
  contacts: readonly Contact[],
  { gravity, restitution }: Physics,
): { velocity: Vec2; struck: Contact[] } {
  const struck: Contact[] = [];
  const isCaged = contacts.length > 2 && !hasWayOut(contacts);
  let { velocity } = ball;
  for (let count = 0; count < MAX_REFLECTIONS; count++) {
    const contact = mostHeadOn(velocity, contacts);
    if (!contact) break;
    const approach = -dot(velocity, contact.normal);
    const slowest = smallestHopSpeed(ball.radius, -dot(gravity, contact.normal));
    if (approach > slowest && !struck.includes(contact)) struck.push(contact);
    if (approach * restitution <= slowest || isCaged || isPinched(contact, contacts)) break;
    velocity = advance(velocity, contact.normal, (1 + restitution) * approach);
  }
  velocity = unblocked(velocity, contacts);
  return { velocity: isSettling(velocity, ball.radius, contacts, gravity) ? ZERO : velocity, struck };
}

/** The speed that lifts a ball by the smallest hop, when gravity presses it to the wall by `pull`. */
function smallestHopSpeed(radius: number, pull: number): number {
  return Math.sqrt(2 * Math.max(pull, 0) * SMALLEST_HOP * radius);
}

/** Choosing by angle makes the order of the walls irrelevant. */
function mostHeadOn(velocity: Vec2, contacts: readonly Contact[]): Contact | undefined {
  let best: Contact | undefined;
  for (const contact of contacts) {
    if (!pointsInto(velocity, contact)) continue;
    if (!best || dot(velocity, contact.normal) < dot(velocity, best.normal)) best = contact;
  }
  return best;
}

/** In a corridor as wide as the ball, no number of reflections would free it. */
function isPinched({ normal, slack }: Contact, contacts: readonly Contact[]): boolean {
  return contacts.some(
    (other) => dot(normal, other.normal) < 0 && Math.abs(cross(normal, other.normal)) <= slack,
  );
}

/** If any direction is open, then so is one along a wall. */
function hasWayOut(contacts: readonly Contact[]): boolean {
  return contacts
    .flatMap(({ normal }) => [turnLeft(normal), negate(turnLeft(normal))])
    .some((direction) => !contacts.some((contact) => pointsInto(direction, contact)));
}

/** Without friction a ball rocks in a V for ever, a little less each time. This ends it. */
function isSettling(velocity: Vec2, radius: number, contacts: readonly Contact[], gravity: Vec2): boolean {
  if (contacts.length < 2) return false;
  const [speed, pull] = [length(velocity), length(gravity)];
  return (
    speed < REST_SPEED * smallestHopSpeed(radius, pull) &&
    contacts.every(({ slack }) => dot(velocity, gravity) < -slack * speed * pull) &&
    isZero(unblocked(gravity, contacts))
  );
}
