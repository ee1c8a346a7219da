import { closestPointOnSegment } from '../../../core/line.ts';
import type { Ball, Segment, Vec2 } from '../../../core/types.ts';
import { advance, distance, isZero, vec } from '../../../core/vec2.ts';
import type { Draw } from './task.ts';

type Pair = [number, number];

export function ballAt(position: Pair, velocity: Pair, radius = 1): Ball {
  return { position: vec(...position), velocity: vec(...velocity), radius };
}

export function wallFrom(start: Pair, end: Pair): Segment {
  return { start: vec(...start), end: vec(...end) };
}

export function centerAt(ball: Ball, time: number): Vec2 {
  return advance(ball.position, ball.velocity, time);
}

export function isClear(ball: Ball, wall: Segment): boolean {
  return distance(ball.position, closestPointOnSegment(ball.position, wall)) > ball.radius;
}

/** Never zero, so that it has a direction. */
export function drawVector(draw: Draw, reach = 5, step = 0.5): Vec2 {
  const vector = vec(draw(-reach, reach, step), draw(-reach, reach, step));
  return isZero(vector) ? drawVector(draw, reach, step) : vector;
}

export function drawWall(draw: Draw): Segment {
  const start = drawVector(draw, 3, 1);
  return { start, end: advance(start, drawVector(draw, 5, 1), 1) };
}

export function drawBall(draw: Draw): Ball {
  return { position: drawVector(draw, 5, 1), velocity: drawVector(draw, 3), radius: draw(0.5, 2, 0.5) };
}

/** A ball that heads roughly for `target`, because few balls drawn at random hit anything small. */
export function drawAimedBall(draw: Draw, target: Vec2): Ball {
  const { velocity, radius } = drawBall(draw);
  const beside = advance(target, drawVector(draw, 2), 1);
  return { position: advance(beside, velocity, -draw(-1, 3)), velocity, radius };
}
