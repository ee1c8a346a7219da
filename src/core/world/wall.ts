import { ROUNDING, SKIN } from '../tolerances.ts';
import type { Impact, Segment, Vec2 } from '../types.ts';
import { distance, normalize, subtract, vec } from '../vec2.ts';

/** A segment, with what every question about it needs worked out once. */
export interface Wall extends Segment {
  id: number;
  direction: Vec2;
  length: number;
  /** How far rounding can blur a position near this wall. It matters far from the origin. */
  blur: number;
}

/** How a point stands to the nearest point of a wall. */
export interface Separation {
  distance: number;
  /** The unit vector from the wall to the point; zero for a point on the wall. */
  normal: Vec2;
  feature: Impact['feature'];
}

export function prepareWall(id: number, { start, end }: Segment): Wall {
  const length = distance(start, end);
  return {
    id,
    start: vec(start.x, start.y),
    end: vec(end.x, end.y),
    direction: length > 0 ? normalize(subtract(end, start)) : vec(1, 0),
    length,
    blur: 2 * ROUNDING * Math.max(Math.abs(start.x), Math.abs(start.y), Math.abs(end.x), Math.abs(end.y)),
  };
}

/** Gaps thinner than this count as touching. */
export function skinOf(wall: Wall, radius: number): number {
  return SKIN * radius + wall.blur;
}

/** The world's innermost loop, so it is written out in x and y. */
export function separation({ start, end, direction, length }: Wall, x: number, y: number): Separation {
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
