import { ROUNDING } from './tolerances.ts';
import type { Impact, Segment, Vec2 } from './types.ts';
import { copy, dot, subtract } from './vec2.ts';

/** A segment, with what every question about it needs worked out once. */
export interface MeasuredSegment extends Segment {
  /** A unit vector; any will do for a segment of no length. */
  direction: Vec2;
  length: number;
  /** How far rounding can blur a position near the segment. It matters far from the origin. */
  blur: number;
}

/** How a point stands to the nearest point of a wall. */
export interface Separation {
  distance: number;
  /** The unit vector from the wall to the point; zero for a point on the wall. */
  normal: Vec2;
  feature: Impact['feature'];
}

/** It copies the ends: callers' vectors come in many shapes, and meeting several slows `separation` down. */
export function measure({ start, end }: Segment): MeasuredSegment {
  const x = end.x - start.x;
  const y = end.y - start.y;
  const length = Math.sqrt(x * x + y * y);
  const direction = { x: length > 0 ? x / length : 1, y: length > 0 ? y / length : 0 };
  const extent = Math.max(Math.abs(start.x), Math.abs(start.y), Math.abs(end.x), Math.abs(end.y));
  return { start: copy(start), end: copy(end), direction, length, blur: 2 * ROUNDING * extent };
}

/** How far along the segment's line `point` lies, from its start. */
export function alongWall(point: Vec2, { start, direction }: MeasuredSegment): number {
  return dot(subtract(point, start), direction);
}

/** The innermost loop of every sweep, so it is written out in x and y. */
export function separation(
  { start, end, direction, length }: MeasuredSegment,
  x: number,
  y: number,
): Separation {
  const along = (x - start.x) * direction.x + (y - start.y) * direction.y;
  const overFace = along > 0 && along < length;
  const rightward = (x - start.x) * direction.y - (y - start.y) * direction.x;
  const tip = along <= 0 || length === 0 ? start : end;
  const awayX = overFace ? rightward * direction.y : x - tip.x;
  const awayY = overFace ? -rightward * direction.x : y - tip.y;
  const distance = overFace ? Math.abs(rightward) : Math.sqrt(awayX * awayX + awayY * awayY);
  return {
    distance,
    normal: { x: awayX / distance || 0, y: awayY / distance || 0 },
    feature: overFace ? (rightward > 0 ? 'right' : 'left') : tip === start ? 'start' : 'end',
  };
}

export function isEnd({ feature }: Separation): boolean {
  return feature === 'start' || feature === 'end';
}
