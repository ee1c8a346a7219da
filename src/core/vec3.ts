import { checkLength } from './checks.ts';
import { SAME_DIRECTION } from './tolerances.ts';
import type { Vec3 } from './types.ts';

export const ZERO: Vec3 = { x: 0, y: 0, z: 0 };

export function vec(x: number, y: number, z: number): Vec3 {
  return { x, y, z };
}

export function add(a: Vec3, b: Vec3): Vec3 {
  return { x: a.x + b.x, y: a.y + b.y, z: a.z + b.z };
}

export function subtract(a: Vec3, b: Vec3): Vec3 {
  return { x: a.x - b.x, y: a.y - b.y, z: a.z - b.z };
}

export function negate(a: Vec3): Vec3 {
  return subtract(ZERO, a);
}

export function scale(a: Vec3, factor: number): Vec3 {
  return { x: a.x * factor, y: a.y * factor, z: a.z * factor };
}

export function dot(a: Vec3, b: Vec3): number {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

export function cross(a: Vec3, b: Vec3): Vec3 {
  return {
    x: a.y * b.z - a.z * b.y,
    y: a.z * b.x - a.x * b.z,
    z: a.x * b.y - a.y * b.x,
  };
}

export function length(a: Vec3): number {
  return Math.hypot(a.x, a.y, a.z);
}

/** The vector of length 1 that points the same way. */
export function normalize(a: Vec3): Vec3 {
  const size = length(a);
  checkLength(size, 'a');
  return { x: a.x / size, y: a.y / size, z: a.z / size };
}

/** From 0 to π. */
export function angleBetween(a: Vec3, b: Vec3): number {
  checkLength(length(b), 'b');
  const [unitA, unitB] = [normalize(a), normalize(b)];
  return Math.atan2(length(cross(unitA, unitB)), dot(unitA, unitB));
}

/** True for opposite directions too, and when either vector is zero. */
export function isParallel(a: Vec3, b: Vec3): boolean {
  return length(cross(a, b)) <= SAME_DIRECTION * length(a) * length(b);
}
