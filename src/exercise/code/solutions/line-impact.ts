import type { Ball, Segment } from '../../../core/types.ts';
import { subtract } from './add-subtract.ts';
import { cross } from './cross.ts';
import { length } from './given.ts';
import { signedDistance } from './signed-distance.ts';

export function lineImpact(ball: Ball, wall: Segment): number | null {
  const b = subtract(wall.end, wall.start);
  const distance = signedDistance(ball.position, wall);
  const rate = cross(ball.velocity, b) / length(b);

  const isApproaching = distance * rate < 0;
  if (!isApproaching) return null;

  const touch = distance > 0 ? ball.radius : -ball.radius;
  return Math.max(0, (touch - distance) / rate);
}
