import type { Ball, Segment, Vec2 } from '../../../core/types.ts';
import { add, subtract } from './add-subtract.ts';
import { dot } from './dot.ts';
import { normalize, scale } from './given.ts';
import { lineImpact } from './line-impact.ts';
import { pointImpact } from './point-impact.ts';

export type Hit = { time: number; normal: Vec2 };

export function segmentImpact(ball: Ball, wall: Segment): Hit | null {
  const centerAt = (time: number): Vec2 => add(ball.position, scale(ball.velocity, time));
  const hitAt = (time: number, touched: Vec2): Hit => ({
    time,
    normal: normalize(subtract(centerAt(time), touched)),
  });

  const faceTime = lineImpact(ball, wall);
  if (faceTime !== null) {
    const a = subtract(centerAt(faceTime), wall.start);
    const b = subtract(wall.end, wall.start);
    const share = dot(a, b) / dot(b, b);
    if (share >= 0 && share <= 1) return hitAt(faceTime, add(wall.start, scale(b, share)));
  }

  let first: Hit | null = null;
  for (const end of [wall.start, wall.end]) {
    const time = pointImpact(ball, end);
    if (time !== null && (!first || time < first.time)) first = hitAt(time, end);
  }
  return first;
}
