import { isEnd, separation, type Separation } from '../separation.ts';
import type { Ball, Vec2 } from '../types.ts';
import { dot, negate, scale, turnLeft, ZERO } from '../vec2.ts';
import { skinOf, type Wall } from './wall.ts';

export interface Contact extends Separation {
  wall: Wall;
  skin: number;
  /** A direction within this many radians of the wall's runs along it. */
  slack: number;
}

/** Overlapping counts too. */
export function touches({ position, radius }: Ball, wall: Wall): boolean {
  return separation(wall, position.x, position.y).distance <= radius + skinOf(wall, radius);
}

export function contactWith({ position, radius }: Ball, wall: Wall): Contact {
  const { distance, normal, feature } = separation(wall, position.x, position.y);
  const skin = skinOf(wall, radius);
  return { distance, normal, feature, wall, skin, slack: skin / radius };
}

export function contactsOf(ball: Ball, walls: readonly Wall[]): Contact[] {
  return walls.filter((wall) => touches(ball, wall)).map((wall) => contactWith(ball, wall));
}

/** An end that lies on a touched face, as at a seam between tiles, is no obstacle of its own. */
export function faceHiding(contact: Contact, contacts: readonly Contact[]): Contact | undefined {
  if (!isEnd(contact)) return undefined;
  return contacts.find(
    (face) =>
      !isEnd(face) && contact.distance * dot(contact.normal, face.normal) >= face.distance - face.skin,
  );
}

/** Whether `vector` points into the wall by more than rounding can explain. */
export function pointsInto(vector: Vec2, { normal, slack }: Contact): boolean {
  const outward = dot(vector, normal);
  return outward < 0 && outward * outward > slack * slack * dot(vector, vector);
}

export function pointsAway(vector: Vec2, contact: Contact): boolean {
  return pointsInto(negate(vector), contact);
}

/** The nearest vector that no contact blocks: the vector itself, its part along one wall, or zero. */
export function unblocked(vector: Vec2, contacts: readonly Contact[]): Vec2 {
  let nearest = vector;
  for (const { normal, slack } of contacts) {
    if (dot(vector, normal) >= 0) continue;
    const tangent = turnLeft(normal);
    const share = dot(vector, tangent);
    const along = scale(tangent, share);
    const isRounding = share * share <= slack * slack * dot(vector, vector);
    if (!isRounding && !contacts.some((contact) => pointsInto(along, contact))) return along;
    nearest = ZERO;
  }
  return nearest;
}
