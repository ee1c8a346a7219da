import type { Segment, Vec2 } from '../../../core/types.ts';
import { subtract } from './add-subtract.ts';
import { cross } from './cross.ts';
import { length } from './given.ts';

export function signedDistance(point: Vec2, wall: Segment): number {
  const a = subtract(point, wall.start);
  const b = subtract(wall.end, wall.start);
  return cross(a, b) / length(b);
}
