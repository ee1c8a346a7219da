import { checkLength } from './checks.ts';
import { SAME_DIRECTION } from './tolerances.ts';
import type { Vec2 } from './types.ts';

export const ZERO: Vec2 = { x: 0, y: 0 };

export function vec(x: number, y: number): Vec2 {
  return { x, y };
}

export function copy(a: Vec2): Vec2 {
  return { x: a.x, y: a.y };
}

export function add(a: Vec2, b: Vec2): Vec2 {
  return { x: a.x + b.x, y: a.y + b.y };
}

export function subtract(a: Vec2, b: Vec2): Vec2 {
  return { x: a.x - b.x, y: a.y - b.y };
}

export function negate(a: Vec2): Vec2 {
  return subtract(ZERO, a);
}

export function scale(a: Vec2, factor: number): Vec2 {
  return { x: a.x * factor, y: a.y * factor };
}

/** Where something is after moving at `velocity` for `time`. */
export function advance(position: Vec2, velocity: Vec2, time: number): Vec2 {
  return add(position, scale(velocity, time));
}

/** The point `share` of the way from `a` to `b`. */
export function lerp(a: Vec2, b: Vec2, share: number): Vec2 {
  return add(a, scale(subtract(b, a), share));
}

export function dot(a: Vec2, b: Vec2): number {
  return a.x * b.x + a.y * b.y;
}

/** Positive when `a` points to the right of `b`, with y up. */
export function cross(a: Vec2, b: Vec2): number {
  return a.x * b.y - a.y * b.x;
}

export function length(a: Vec2): number {
  return Math.hypot(a.x, a.y);
}

/** Much quicker than `length`, but the squares overflow for huge vectors and vanish for tiny ones. */
export function quickLength(a: Vec2): number {
  return Math.sqrt(dot(a, a));
}

export function distance(a: Vec2, b: Vec2): number {
  return length(subtract(b, a));
}

export function isZero(a: Vec2): boolean {
  return a.x === 0 && a.y === 0;
}

/** The vector of length 1 that points the same way. */
export function normalize(a: Vec2): Vec2 {
  const size = length(a);
  checkLength(size, 'a');
  return { x: a.x / size, y: a.y / size };
}

/** A quarter turn anticlockwise, with y up. */
export function turnLeft(a: Vec2): Vec2 {
  return { x: 0 - a.y, y: a.x };
}

/** Turns anticlockwise, with y up. */
export function rotate(a: Vec2, radians: number): Vec2 {
  return add(scale(a, Math.cos(radians)), scale(turnLeft(a), Math.sin(radians)));
}

/** The shadow of `a` on the line through `onto`. */
export function project(a: Vec2, onto: Vec2): Vec2 {
  checkLength(length(onto), 'onto');
  const direction = normalize(onto);
  return scale(direction, dot(a, direction));
}

/** From 0 to π. Unlike acos, atan2 has no input that rounding can push out of range. */
export function angleBetween(a: Vec2, b: Vec2): number {
  checkLength(length(b), 'b');
  const [unitA, unitB] = [normalize(a), normalize(b)];
  return Math.atan2(Math.abs(cross(unitA, unitB)), dot(unitA, unitB));
}

/** True for opposite directions too, and when either vector is zero. */
export function isParallel(a: Vec2, b: Vec2): boolean {
  return Math.abs(cross(a, b)) <= SAME_DIRECTION * length(a) * length(b);
}

/** True when either vector is zero, too. */
export function isPerpendicular(a: Vec2, b: Vec2): boolean {
  return isParallel(a, turnLeft(b));
}
